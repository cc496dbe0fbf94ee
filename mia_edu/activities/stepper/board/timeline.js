import { h } from "../../../static/kit/dom.js";

// `marks` has a letter for each step: right, wrong or special. One path for each kind paints far
// sooner than an element for each mark.
function marksSvg({ marks, last }) {
  const path = (kind, height) => {
    const dots = [...marks.matchAll(kind)].map(({ index }) => `M${index} ${height}h.001`);
    return `<path class="is-${kind}" d="${dots.join("")}"/>`;
  };
  return `<svg viewBox="0 0 ${last || 1} 1" preserveAspectRatio="none">${path("r", 0)}${path("w", 1)}${path("s", 1)}</svg>`;
}

// A slider over the moves.
export function timeline(view, label, { near, slide, letGo }) {
  return h(
    ".mia-timeline",
    null,
    h(".mia-timeline-track", { style: { "--done": `${(100 * view.step) / (view.last || 1)}%` } }),
    h(".mia-timeline-marks", { "aria-hidden": true, html: marksSvg(view) }),
    h("input", {
      type: "range",
      min: 0,
      max: view.last,
      value: view.step,
      "aria-label": label,
      "aria-valuetext": view.progress,
      // A finger arrives as it leaps, and its leap must not queue behind all the steps.
      onpointerenter: (event) => event.pointerType !== "touch" && near(),
      onkeyup: near,
      oninput: (event) => slide(event.target.valueAsNumber),
      onchange: (event) => letGo(event.target.valueAsNumber),
    }),
  );
}
