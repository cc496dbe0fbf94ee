// Makes one touch of a small hand one click, on every button of every board.

const DOUBLE_TAP_MS = 400;
// A touch that is longer than this is a resting finger.
const LONGEST_TAP_MS = 1500;
// Past either, a browser may take the touch for a gesture and send no click.
const SURE_TAP_MS = 400;
const SURE_TAP_PX = 5;
// A button that has moved further than this under the finger was being scrolled.
const SCROLLED_PX = 16;
// The radius of `.mia-tapped`.
const FINGERTIP_PX = 28;

/**
 * @typedef {{ clientX: number, clientY: number }} Point
 * @typedef {Point & { timeStamp: number }} Tap
 * @typedef {{ button: Element, from: Point, top: number, at: number, crowded: boolean }} Press
 */

/**
 * A button with `data-repeats`, such as a digit, is one that people mean to tap twice.
 * @param {HTMLElement} root
 */
export function watchTaps(root) {
  const watching = new AbortController();
  const options = { capture: true, signal: watching.signal };
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {Tap | null} */
  let lastTap = null;

  /** @param {MouseEvent} event */
  function tapped(event) {
    const control = closest(event.target, "button, .mia-backdrop, .mia-sheet");
    if (!control || control.matches(".mia-sheet")) return;
    // A busy tablet may hand over the second tap late, when the cover has gone.
    if (lastTap && isDouble(lastTap, event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const { clientX, clientY, timeStamp } = event;
    lastTap = control.hasAttribute("data-repeats") ? null : { clientX, clientY, timeStamp };
    if (lastTap) cover(root, lastTap);
  }

  /** @param {TouchEvent} event */
  function touchstart(event) {
    const crowded = event.touches.length > 1;
    for (const press of presses.values()) press.crowded ||= crowded;
    for (const from of Array.from(event.changedTouches)) {
      const button = closest(from.target, "button");
      if (!button) continue;
      const { top } = button.getBoundingClientRect();
      presses.set(from.identifier, { button, from, top, at: event.timeStamp, crowded });
    }
  }

  /** @param {TouchEvent} event */
  function touchend(event) {
    for (const touch of Array.from(event.changedTouches)) {
      const press = presses.get(touch.identifier);
      presses.delete(touch.identifier);
      if (!press || event.type !== "touchend" || !isLostTap(press, touch, event)) continue;
      // Or a browser that does see a tap in it would click too.
      if (event.cancelable) event.preventDefault();
      const { clientX, clientY } = press.from;
      const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
      press.button.dispatchEvent(new MouseEvent("click", click));
    }
  }

  root.addEventListener("touchstart", touchstart, { ...options, passive: true });
  root.addEventListener("touchend", touchend, options);
  root.addEventListener("touchcancel", touchend, options);
  root.addEventListener(
    "pointerdown",
    (event) => closest(event.target, "[data-at-once]") && tapped(event),
    options,
  );
  root.addEventListener(
    "click",
    (event) => event.detail > 0 && !closest(event.target, "[data-at-once]") && tapped(event),
    options,
  );
  return {
    // On a slow network the screen changes late, just as an impatient finger comes down again.
    screenChanged: () => lastTap && cover(root, lastTap),
    stop: () => watching.abort(),
  };
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < FINGERTIP_PX;
}

/**
 * Whether it was meant as a tap, though a thumb on the glass, a slide or a long press spoilt it.
 * @param {Press} press
 * @param {Touch} touch
 * @param {TouchEvent} event
 */
function isLostTap({ button, from, top, at, crowded }, touch, event) {
  const held = event.timeStamp - at;
  const slid = Math.hypot(touch.clientX - from.clientX, touch.clientY - from.clientY);
  const spoilt = crowded || event.touches.length > 0 || slid > SURE_TAP_PX || held > SURE_TAP_MS;
  const box = button.getBoundingClientRect();
  const inside =
    Math.min(touch.clientX - box.left, box.right - touch.clientX) >= 0 &&
    Math.min(touch.clientY - box.top, box.bottom - touch.clientY) >= 0;
  const scrolled = slid > SURE_TAP_PX && Math.abs(box.top - top) > SCROLLED_PX;
  return spoilt && inside && !scrolled && held <= LONGEST_TAP_MS && !button.matches(":disabled");
}

/**
 * For a moment, a fingertip's width around a tap takes no other, whatever is drawn there next.
 * @param {HTMLElement} root
 * @param {Point} point
 */
function cover(root, { clientX, clientY }) {
  const frame = root.getBoundingClientRect();
  const spot = document.createElement("i");
  spot.className = "mia-tapped";
  spot.style.left = `${clientX - frame.left + root.scrollLeft}px`;
  spot.style.top = `${clientY - frame.top + root.scrollTop}px`;
  // The focus stays where the first tap left it.
  spot.onmousedown = (event) => event.preventDefault();
  root.append(spot);
  setTimeout(() => spot.remove(), DOUBLE_TAP_MS);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
