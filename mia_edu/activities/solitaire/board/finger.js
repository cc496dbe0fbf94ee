// The finger of the first game, which glides to the next thing to tap.
import { h } from "../../../static/kit/dom.js";
import { placeAt } from "../../../static/parts/solitaire_table.js";

const DRAWING = `<svg viewBox="0 0 60 72"><path d="M14 38V9a6 6 0 0 1 12 0v17q9-4 11 3q8-3 10 4q9-1 9 8v11q0 17-18 17H28q-8 0-13-8L4 44q-3-7 3-8q4 0 7 6z"/></svg>`;
const CONTROLS = { plus: ".mia-sign.is-plus", minus: ".mia-sign.is-minus", check: ".mia-solitaire-check", rewind: ".mia-solitaire-rewind" };

export function createFinger(board) {
  const { root } = board;
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => point(shown)));
  let shown;
  resizes.observe(root);

  // The element to tap, and where on it, as fractions of its size.
  function aim({ at, cell, half, place }) {
    if (at === "card") return [root.querySelector(`[data-anchor="hand-${place}"]`), 0.7, 0.62];
    if (at !== "option") return [root.querySelector(CONTROLS[at]), 0.68, 0.7];
    const card = placeAt(root, cell);
    const corner = card.dataset.corners.split(",")[half];
    return [card, corner.includes("e") ? 0.82 : 0.18, corner.includes("s") ? 0.9 : 0.48];
  }

  function point(coach) {
    shown = coach;
    const finger = root.querySelector(".mia-solitaire-finger");
    if (!coach || !finger) return;
    const [target, across, down] = aim(coach);
    finger.hidden = !target;
    if (!target) return;
    // Offsets, because a card may still be flying in.
    let [x, y] = [target.offsetWidth * across, target.offsetHeight * down];
    for (let box = target; box && box !== finger.offsetParent; box = box.offsetParent) {
      x += box.offsetLeft;
      y += box.offsetTop;
    }
    Object.assign(finger.style, { left: `${x}px`, top: `${y}px` });
  }

  // One that waits is drawn anew for each tap, so that its wait starts again.
  const draw = ({ waits, at, cell, place }) =>
    h(".mia-solitaire-finger", { key: waits ? `${at} ${cell} ${place}` : "", class: { "is-waiting": waits }, "aria-hidden": true, html: DRAWING });

  return { draw, point, stop: () => resizes.disconnect() };
}
