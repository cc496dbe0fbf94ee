import { h } from "./dom.js";

const PATHS = {
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  leave: "M11 5l-7 7 7 7M4 12h16",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  again: "M5 12a7 7 0 1 0 2.5-5.4M6 3v4.5h4.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  eye: "M2 12q10-13 20 0q-10 13-20 0zM12 10a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
  hand: "M9 13V5a1.7 1.7 0 0 1 3.5 0v5.5l6 1.5q1.5 5-2 9h-7l-5-6.5q2-2.5 4.5.5",
  cards: "M10 4h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8zM6.5 6L3 7.5 6.5 19",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  speak: "M4 5h16v11h-8l-5 4v-4H4zM9 9.5v2M12 8.5v4M15 9.5v2",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  clock: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v5l3 2",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4 21q1-6 8-6t8 6",
  robot: "M5 8h14v11H5zM12 8V4M9 12.5v1M15 12.5v1M2 12v3M22 12v3",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  steps: "M3 20h6v-6h6V8h6V3",
  question: "M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  home: "M3 11l9-8 9 8M6 10v10h12V10",
};

// `name` is one of the above, or a board's own path on a 24 by 24 grid.
export function icon(name) {
  const html = `<svg viewBox="0 0 24 24"><path d="${PATHS[name] ?? name}"/></svg>`;
  return h("span.mia-icon", { "aria-hidden": true, html });
}
