// The teacher's notes, in a second window. The two talk through storage, as Safari 15 has no channel.
const SHOWING = "mia-edu-showing";
const CLICKED = "mia-edu-clicked";
/** @type {Record<string, number>} */
const DIRECTIONS = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

const address = () => location.pathname + location.search;

/**
 * 1 or -1 for a clicker's key, and 0 for any other.
 * @param {KeyboardEvent} event
 */
export function directionOf({ key, target }) {
  return key === " " && target === document.body ? 1 : (DIRECTIONS[key] ?? 0);
}

/**
 * @param {string} key
 * @param {object} message
 */
function tell(key, message) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...message, unlikeTheLast: Math.random() }));
  } catch {
    // With no storage the notes cannot follow, and there is still the printed plan.
  }
}

/** @param {string} key */
function told(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

export function openNotes() {
  open(`${address()}#notes`, "mia-edu-notes", "popup,width=560,height=760")?.focus();
}

/**
 * Returns the function that says which screen is showing.
 * @param {(direction: number) => void} onclick for a clicker whose keys reach the notes
 */
export function leadNotes(onclick) {
  const leader = Math.random();
  addEventListener("storage", ({ key }) => {
    if (key === CLICKED && told(CLICKED).leader === leader) onclick(told(CLICKED).direction);
  });
  return (/** @type {number} */ screen) => tell(SHOWING, { leader, screen, address: address() });
}

/** @param {HTMLElement} page */
export function followPresentation(page) {
  const screens = [...page.querySelectorAll(".mia-screen")];
  const coming = /** @type {HTMLElement} */ (page.querySelector(".mia-coming"));
  const count = /** @type {HTMLElement} */ (page.querySelector(".mia-rail output"));
  const click = (/** @type {number} */ direction) =>
    tell(CLICKED, { leader: told(SHOWING).leader, direction });

  function follow() {
    const showing = told(SHOWING);
    const at = showing.address === address() ? showing.screen : 0;
    for (const [index, screen] of screens.entries())
      screen.classList.toggle("is-now", index === at);
    const next = screens[at + 1]?.querySelector(".is-shown :is(h1, h2, h3, p)")?.textContent;
    coming.textContent = next ? `${coming.dataset.words} ${next}` : "";
    count.textContent = `${at + 1}/${screens.length}`;
    scrollTo(0, 0);
  }

  addEventListener("storage", ({ key }) => {
    if (key !== SHOWING) return;
    const lesson = told(SHOWING).address;
    if (lesson === address()) follow();
    else if (lesson) location.replace(`${location.origin}${lesson}#notes`);
  });
  addEventListener("keydown", (event) => {
    if (!directionOf(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) click(directionOf(event));
  });
  page.querySelector("[data-do=back]")?.addEventListener("click", () => click(-1));
  page.querySelector("[data-do=next]")?.addEventListener("click", () => click(1));
  follow();
}
