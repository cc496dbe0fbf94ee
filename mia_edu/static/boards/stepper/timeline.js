import { h } from "../../kit/dom.js";

// A slider over the moves. `view.marks` has a letter for each step: right, wrong or special.
export function timeline(view, label, go) {
  const marks = [...view.marks].map(
    (mark, step) => mark !== " " && h(`i.is-${mark}`, { key: step, style: { left: `${(100 * step) / view.last}%` } }),
  );
  return h(
    ".mia-timeline",
    null,
    h(".mia-timeline-track", { style: { "--done": `${(100 * view.step) / (view.last || 1)}%` } }),
    h(".mia-timeline-marks", null, marks),
    h("input", {
      type: "range",
      min: 0,
      max: view.last,
      value: view.step,
      "aria-label": label,
      "aria-valuetext": view.progress,
      oninput: (event) => go(event.target.valueAsNumber),
    }),
  );
}
