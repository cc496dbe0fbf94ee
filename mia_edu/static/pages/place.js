// What a tab remembers between pages: where each lesson was left, and the home page's own link.
const PREFIX = "mia-edu-place:";
const HAND_EVENTS = ["wheel", "pointerdown", "keydown", "touchstart"];

/** @param {string} key */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function remember(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is switched off, and the page opens at its top.
  }
}

/** For the home page, so that the way back to it has the settings that it was opened with. */
export function rememberHome() {
  remember(location.pathname, location.search);
}

/**
 * The way home. It has the settings that the home page was opened with, and none of this page's.
 * @param {HTMLElement} page
 */
export function homeAsLeft(page) {
  const plain = new URL(page.dataset.home ?? "", location.href);
  const home = new URL(plain);
  for (const [name, value] of new URLSearchParams(recall(plain.pathname) ?? "")) {
    if (name !== "lang" && name !== "token") home.searchParams.set(name, value);
  }
  for (const link of page.querySelectorAll("a")) {
    if (link.href === plain.href && link.matches(".mia-pill")) link.href = home.href;
  }
  return home.href;
}

/**
 * Bring a lesson back to where it was left. Its boards arrive late and push the prose down, so the
 * place is a cell and not a distance, and it is held until the reader moves.
 * @param {HTMLElement} page
 */
export function keepPlace(page) {
  const main = page.querySelector("main");
  if (!main) return;
  const cells = [...main.querySelectorAll(".mia-prose, .mia-outputs")];
  const key = location.pathname;
  /** @param {number} cell */
  const placeOf = (cell) => ({ cell, top: cells[cell]?.getBoundingClientRect().top ?? 0 });
  const inView = () => placeOf(cells.findIndex((cell) => cell.getBoundingClientRect().bottom > 0));

  const left = recall(key);
  const isRecent = left && Date.now() - left.at < Number(page.dataset.memory) * 1000;
  /** @type {{ cell: number, top: number } | null} */
  let held = isRecent && !location.hash ? left : null;
  let worked = held;
  let byLink = false;

  const hold = () =>
    held && scrollBy({ top: placeOf(held.cell).top - held.top, behavior: "instant" });
  history.scrollRestoration = "manual";
  new ResizeObserver(hold).observe(main);
  addEventListener("pageshow", () => {
    byLink = false;
    hold();
  });
  for (const name of HAND_EVENTS) {
    addEventListener(name, () => (held = null), { capture: true, passive: true });
  }

  // The ways out are at either end, so whoever takes one has scrolled away from their place.
  page.addEventListener(
    "pointerdown",
    ({ target }) => {
      if (!(target instanceof Element)) return;
      byLink = Boolean(target.closest(".mia-top a, .mia-foot a"));
      if (target.closest(".is-board"))
        worked = placeOf(cells.findIndex((cell) => cell.contains(target)));
    },
    true,
  );
  addEventListener("pagehide", () => {
    held = held ?? (byLink && worked ? worked : inView());
    remember(key, { ...held, at: Date.now() });
  });
}
