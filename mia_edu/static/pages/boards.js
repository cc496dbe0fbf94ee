// The boards of a page. Each starts when it is first wanted, so a lesson fetches only what it shows.

/**
 * @typedef {object} Shell
 * @property {() => void} resume
 * @property {() => void} destroy
 * @property {() => void} redraw
 * @property {() => void} restart
 * @property {() => void} lookAway
 * @property {(event: { key: string, shiftKey: boolean, repeat: boolean, target: Element }) => unknown} key
 */

/** @type {Map<Element, () => Promise<Shell>>} */
const asleep = new Map();
/** @type {Map<Element, Shell>} */
const awake = new Map();

/**
 * @param {Element} element
 * @param {() => Promise<Shell>} start
 */
export function addBoard(element, start) {
  asleep.set(element, start);
}

/**
 * Starts the boards inside an element that have not started, and gives them once they have.
 * @param {Element} within
 */
export function wake(within) {
  const wanted = [...asleep].filter(([element]) => within.contains(element));
  return Promise.all(
    wanted.map(async ([element, start]) => {
      asleep.delete(element);
      const shell = await start();
      if (element.isConnected) awake.set(element, shell);
      else shell.destroy();
      return shell;
    }),
  );
}

/** @param {Element} within */
export function shellsIn(within) {
  return [...within.querySelectorAll(".is-board, .mia-widget")].flatMap(
    // One inside a box of stock widgets is started by Voilà, and not here.
    (/** @type {Element & { miaShell?: Shell }} */ one) => awake.get(one) ?? one.miaShell ?? [],
  );
}

/** For a page that gives way to another in the same window. */
export function dropBoards() {
  for (const shell of awake.values()) shell.destroy();
  awake.clear();
  asleep.clear();
}
