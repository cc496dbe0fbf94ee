// Changes page without leaving the window, so that Python goes on running.
import { siteOf } from "./python.js";

const pageOf = (/** @type {URL | Location} */ url) => url.pathname + url.search;
let shown = pageOf(location);
let changes = 0;

/**
 * The next page's text, or null if it has to be loaded the usual way: it is another version's,
 * which needs its own Python, or the browser has something to say about it.
 * @param {URL | Location} url
 */
async function fetchPage(url) {
  const answer = await fetch(pageOf(url)).catch(() => null);
  const text = answer?.ok ? await answer.text().catch(() => "") : "";
  const page = new DOMParser().parseFromString(text, "text/html");
  if (siteOf(page).version !== siteOf().version) return null;
  // A module runs once for each address.
  for (const script of page.querySelectorAll("script[type=module]")) {
    script.setAttribute("src", `${script.getAttribute("src")}#${changes}`);
  }
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/**
 * @param {URL} url
 * @param {boolean} isNew false when the browser's Back or Forward has already changed the address
 */
async function change(url, isNew) {
  const mine = ++changes;
  const text = await fetchPage(url);
  if (mine !== changes) return;
  if (text === null) return isNew ? location.assign(url) : location.reload();
  dispatchEvent(new Event("pagehide"));
  dispatchEvent(new Event("mia-leaving"));
  if (isNew) history.pushState(null, "", url);
  shown = pageOf(url);
  // Writing a document anew keeps its modules and workers, and drops every listener of the old one.
  document.open();
  document.write(text);
  document.close();
  scrollTo(0, 0);
}

/** To be called by each page, since its listeners go with it. */
export function keepToWindow() {
  const root = new URL(siteOf().root, location.href).href;
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || event.defaultPrevented || link.target) return;
    const url = new URL(link.href);
    if (!url.href.startsWith(root) || !url.pathname.endsWith(".html")) return;
    if (pageOf(url) === shown) return;
    event.preventDefault();
    change(url, true);
  });
  addEventListener("popstate", () => {
    if (pageOf(location) === shown) changes++;
    else change(new URL(location.href), false);
  });
}
