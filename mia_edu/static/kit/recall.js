// What only the browser knows of a board, such as an explanation's step. It outlasts a reload.

/** @param {Element} element A board in a page's cell remembers, and any other does not. */
export function createRecall(element) {
  const cell = element.closest("[data-cell]");
  const place = cell && [...cell.children].indexOf(element);
  const key = `mia-edu-board:${location.pathname}:${cell?.getAttribute("data-cell")}:${place}`;

  /** @type {Record<string, unknown>} */
  let known = {};
  try {
    known = JSON.parse((cell && sessionStorage.getItem(key)) ?? "{}");
  } catch {
    // Storage is off, so the board starts afresh.
  }

  /** @param {Record<string, unknown>} next */
  function keep(next) {
    known = next;
    try {
      if (cell) sessionStorage.setItem(key, JSON.stringify(known));
    } catch {
      // It then lasts until the page is loaded again.
    }
  }

  return {
    get: (/** @type {string} */ name) => known[name],
    set: (/** @type {string} */ name, /** @type {unknown} */ value) =>
      keep({ ...known, [name]: value }),
    clear: () => keep({}),
  };
}
