// What a person could not see, read or tap on the boards of this page.
const CONTROLS = "button, input, select, textarea";
const PICTURES = ".mia-card, .mia-avatar, .mia-picture, .mia-qr";
const FINGER = 47.5;
const LETTERS = 11;
const SLACK = 1.5;
const GRAZE = 4;
const SUM = /^\d+\s*[+−]\s*\d+/;

/** @param {Element} element */
const nameOf = (element) => element.closest("[class]")?.classList[0] ?? element.tagName;

/**
 * How far a box sticks out of a frame, across and down.
 * @param {DOMRect} box
 * @param {DOMRect} frame
 */
const overhang = (box, frame) => ({
  across: Math.max(frame.left - box.left, box.right - frame.right),
  down: Math.max(frame.top - box.top, box.bottom - frame.bottom),
});

/**
 * The ancestor that cuts a box off, or the button, paper or tray that it spills out of.
 * @param {DOMRect} box
 * @param {Element} inside
 * @param {boolean} scrolls whether what is above or below may be scrolled to
 */
function cutOffBy(box, inside, scrolls) {
  let pinned = false;
  for (let /** @type {Element | null} */ frame = inside; frame; frame = frame.parentElement) {
    const style = getComputedStyle(frame);
    const holds = !pinned && frame.matches("button, .mia-paper, .mia-tray");
    if (holds || style.overflowX !== "visible") {
      const bounds = frame.getBoundingClientRect();
      const { across, down } = overhang(box, bounds);
      // A long name may end in dots, while enough of it is left to tell whose it is.
      const dots = style.textOverflow === "ellipsis";
      if (dots && bounds.width >= 2.5 * Number.parseFloat(style.fontSize)) box = bounds;
      else if (across > SLACK || (down > SLACK && !scrolls)) return frame;
    }
    if (frame.matches(".mia")) break;
    pinned ||= style.position === "absolute";
  }
  return null;
}

/**
 * Whatever lies over a box, but for a passing message. Cards and pawns that nobody taps may lie in
 * a heap.
 * @param {DOMRect} box
 * @param {Element} element
 * @param {{ other: Element, bounds: DOMRect }[]} others
 */
function coveredBy(box, element, others) {
  const own = element.closest(CONTROLS) ?? element;
  const inHeap = (/** @type {Element} */ each) => each.matches(PICTURES) && !each.closest(CONTROLS);
  for (const { other, bounds } of others) {
    const [left, right] = [Math.max(box.left, bounds.left), Math.min(box.right, bounds.right)];
    const [top, bottom] = [Math.max(box.top, bounds.top), Math.min(box.bottom, bounds.bottom)];
    if (right - left < GRAZE || bottom - top < GRAZE) continue;
    if (own.contains(other) || other.contains(own) || (inHeap(own) && inHeap(other))) continue;
    // A radio button that is drawn as its label's picture hides nothing.
    if (other.matches("input") && other.closest("label")?.contains(element)) continue;
    const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    const [upper, lower] = [other, element].map((each) => stack.indexOf(each));
    if (upper >= 0 && upper < lower) return other;
  }
  return null;
}

/**
 * Each line of a text, without the room that the typeface leaves above and below.
 * @param {Node} text
 */
function linesOf(text) {
  const range = document.createRange();
  range.selectNodeContents(text);
  const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
  return lines.map(
    ({ x, y, width, height }) => new DOMRect(x, y + height / 5, width, height * 0.6),
  );
}

/**
 * The least size of a text. A sum to choose from, on a big screen, is read from the back of a room.
 * @param {Element} element
 */
function leastLetters(element) {
  const button = element.closest("button");
  const isSum = !button?.querySelector(".mia-card") && SUM.test(button?.textContent ?? "");
  return Math.max(LETTERS, Math.min(innerHeight, innerWidth) / (isSum ? 40 : 66));
}

/** @param {Element} element */
function isShown(element) {
  const drawn =
    element.getClientRects().length && getComputedStyle(element).visibility !== "hidden";
  const folded = element.closest("details:not([open])") && !element.closest("summary");
  return drawn && !folded && !element.closest(".mia-unseen, svg, option");
}

/**
 * @param {Element} board
 * @param {boolean} scrolls
 */
function* faultsOf(board, scrolls) {
  // Only the top sheet is in use while one is open.
  const scope = [...board.querySelectorAll("[role=dialog]")].pop() ?? board;
  const others = [...scope.querySelectorAll(`${CONTROLS}, ${PICTURES}, .mia-paper, p, h1, h2`)]
    .filter((other) => !other.closest("[role=alert]"))
    .map((other) => ({ other, bounds: other.getBoundingClientRect() }));
  for (const element of scope.querySelectorAll(`${CONTROLS}, ${PICTURES}`)) {
    if (!isShown(element)) continue;
    const box = element.getBoundingClientRect();
    const least = element.matches(CONTROLS) ? FINGER : element.matches(".mia-picture") ? 20 : 12;
    const name = `${nameOf(element)} in ${nameOf(element.parentElement ?? board)}`;
    if (Math.min(box.width, box.height) < least) yield `too small: ${name}`;
    const frame = cutOffBy(box, element.parentElement ?? board, scrolls);
    const cover = !frame && !scrolls && coveredBy(box, element, others);
    if (frame) yield `outside ${nameOf(frame)}: ${name}`;
    if (cover) yield `under ${nameOf(cover)}: ${name}`;
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!element || !texts.currentNode.textContent?.trim() || !isShown(element)) continue;
    const name = `text of ${nameOf(element)}`;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    // A page that scrolls is read at a desk, and never from across the room.
    if (size < (scrolls ? LETTERS : leastLetters(element)) - 0.05) yield `too small: ${name}`;
    for (const line of linesOf(texts.currentNode)) {
      const frame = cutOffBy(line, element, scrolls);
      const whole = getComputedStyle(element).textOverflow !== "ellipsis";
      const cover = !frame && !scrolls && whole && coveredBy(line, element, others);
      if (frame) yield `outside ${nameOf(frame)}: ${name}`;
      if (cover) yield `under ${nameOf(cover)}: ${name}`;
    }
  }
}

// Old browsers have no `contain`, so there a container that its content can stretch would grow.
function* stretchedContainers() {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-fits]")]);
  const sizes = () => all.map((each) => [each.offsetWidth, each.offsetHeight]);
  const before = sizes();
  for (const each of all) each.style.contain = "none";
  const after = sizes();
  for (const each of all) each.style.contain = "";
  const differs = (/** @type {number} */ place) =>
    after[place].some((length, axis) => Math.abs(length - before[place][axis]) > SLACK);
  for (const [place, each] of all.entries())
    if (differs(place)) yield `sized by its content: ${nameOf(each)}`;
}

/** A tap's cover lasts for a moment, and may be left outside a window that a test has narrowed. */
function scrollsSideways() {
  const covers = [...document.querySelectorAll(".mia-tapped")];
  for (const cover of covers) cover.setAttribute("hidden", "");
  const isWider = document.documentElement.scrollWidth > innerWidth;
  for (const cover of covers) cover.removeAttribute("hidden");
  return isWider;
}

/** @param {boolean} scrolls whether a board may be longer than the screen */
export function layoutFaults(scrolls) {
  const boards = [...document.querySelectorAll(".mia")];
  const faults = boards.flatMap((board) => [...faultsOf(board, scrolls)]);
  faults.push(...stretchedContainers());
  if (scrollsSideways()) faults.push("scrolls sideways");
  const tall = boards.some((board) => board.getBoundingClientRect().height > innerHeight + SLACK);
  if (tall && !scrolls) faults.push("taller than the screen");
  // On a phone, a pointing finger may hang over the edge.
  for (const stage of document.querySelectorAll(".mia:not(.is-small) > .mia-stage")) {
    if (stage.scrollHeight > stage.clientHeight + 2) faults.push("taller than its board");
  }
  return [...new Set(faults)];
}
