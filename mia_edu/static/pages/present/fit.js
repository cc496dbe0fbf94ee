// Makes words and pictures as large as their place allows.

// The most of a screen that words may take from a board or a picture.
const WORDS_SHARE = 0.3;
const LARGEST_PICTURE = 3;

/**
 * Lowers `--fit`, which scales the type, until all is in.
 * @param {HTMLElement} element
 * @param {() => boolean} overflows
 */
function shrink(element, overflows) {
  element.style.removeProperty("--fit");
  for (let fit = 0.96; fit > 0.15 && overflows(); fit *= 0.96) {
    element.style.setProperty("--fit", fit.toFixed(3));
  }
}

/** @param {HTMLElement} screen */
export function fitScreen(screen) {
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]);
  const isShared = all(":scope > .mia-outputs.is-shown").length > 0;
  const words = all(":scope > .mia-prose.is-shown, :scope > .mia-ways, :scope > .mia-emblem");
  screen.classList.toggle("is-shared", isShared);
  const room = screen.clientHeight * (isShared ? WORDS_SHARE : 0.88);
  shrink(
    screen,
    () =>
      words.reduce((sum, one) => sum + one.offsetHeight, 0) > room ||
      words.some((one) => one.scrollWidth > screen.clientWidth),
  );
  for (const picture of all(".is-shown > .mia-output:not(.is-board) > div")) {
    fitPicture(picture);
  }
}

/**
 * What wraps may be less tall, and so can be larger, when it is let spread.
 * @param {HTMLElement} picture
 */
function fitPicture(picture) {
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (picture.parentElement);
  const [best] = ["max-content", "900px"]
    .map((width) => {
      picture.style.setProperty("--width", width);
      const scales = [clientWidth / picture.scrollWidth, clientHeight / picture.scrollHeight];
      return { width, scale: Math.min(LARGEST_PICTURE, ...scales) };
    })
    .sort((one, other) => other.scale - one.scale);
  picture.style.setProperty("--width", best.width);
  picture.style.setProperty("--scale", String(best.scale));
}

/**
 * The plan is laid out at the size of the paper, so what fits here fits one page.
 * @param {HTMLElement} page
 */
export function fitPlan(page) {
  const paper = page.querySelector("main");
  if (paper) shrink(paper, () => paper.scrollWidth > paper.clientWidth + 1);
}
