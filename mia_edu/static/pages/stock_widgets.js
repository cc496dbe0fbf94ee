// Has Voilà's front end draw the widgets that are not our boards, each in its place on our page.
const VIEW = "application/vnd.jupyter.widget-view+json";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
const add = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

/** @param {Element} element */
function markPlace(element) {
  const id = element.getAttribute("data-widget");
  const cell = element.parentElement;
  cell?.classList.add("has-widget");
  cell?.classList.toggle("has-more", cell.querySelector(":scope > :not(.is-widget)") !== null);
  const output = { data: { [VIEW]: { model_id: id, version_major: 2 } }, metadata: {} };
  const type = "application/vnd.voila.cell-output+json";
  add(add(element, "div", {}), "script", { type, textContent: JSON.stringify(output) });
}

/** Voilà starts when the page has loaded, and is not written for a page that did so long ago. */
function repeatLoad() {
  const listen = window.addEventListener.bind(window);
  /** @type {(type: string, listener: any, options?: any) => void} */
  window.addEventListener = (type, listener, options) => {
    if (type === "load" && document.readyState === "complete") setTimeout(listener);
    else listen(type, listener, options);
  };
}

/**
 * It talks to the kernel by a socket of its own, so `onuse` is how our server hears of a tap.
 * @param {HTMLElement} page
 * @param {{ fullStaticUrl: string }} config
 * @param {() => void} onuse
 */
export function startFrontEnd(page, config, onuse) {
  for (const widget of page.querySelectorAll(".is-widget")) {
    markPlace(widget);
    for (const type of ["pointerdown", "keydown"]) widget.addEventListener(type, onuse, true);
  }
  // Voilà would end the kernel, which a reload of our page keeps.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  repeatLoad();
  const [head, files] = [document.head, config.fullStaticUrl];
  const textContent = JSON.stringify(config);
  add(head, "script", { id: "jupyter-config-data", type: "application/json", textContent });
  for (const href of [`${files}/labvariables.css`, new URL("widgets.css", import.meta.url).href]) {
    add(head, "link", { rel: "stylesheet", href });
  }
  const onerror = () => dispatchEvent(new Event("mia-script-failed"));
  add(head, "script", { src: `${files}/voila.js`, onerror });
}
