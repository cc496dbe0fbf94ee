// Names the shape of a board's box, for its stylesheets. A small one is a phone, either way up.

const NARROW = 700;
const SHORT = 560;

/**
 * @param {HTMLElement} root
 * @param {() => void} onchange called when the shape is another
 */
export function watchShape(root, onchange) {
  function measure() {
    const before = root.className;
    const [width, height] = [root.offsetWidth || innerWidth, root.offsetHeight || SHORT];
    const short = height < SHORT && width > height;
    root.classList.toggle("is-short", short);
    root.classList.toggle("is-narrow", !short && width < NARROW);
    root.classList.toggle("is-small", short || width < NARROW);
    root.classList.toggle("is-tall", width >= NARROW && height > width);
    if (root.className !== before) onchange();
  }
  // Changing the layout inside the observer would make it loop.
  const sizes = new ResizeObserver(() => requestAnimationFrame(measure));
  measure();
  sizes.observe(root);
  return { stop: () => sizes.disconnect() };
}
