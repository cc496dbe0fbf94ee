import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// Python keeps the time. Between its replies, the clock is run on from the last that it gave.
export function createBar(board, send) {
  let clock, since, timer;

  function set(next) {
    [clock, since] = [next, Date.now()];
    clearInterval(timer);
    if (clock?.runs_for) timer = setInterval(board.redraw, 1000);
  }

  function time() {
    const passed = Math.min(Math.round((Date.now() - since) / 1000), clock.runs_for);
    return h("span.mia-solitaire-chip", { role: "timer", "aria-label": board.labels.time }, icon("clock"), minutes(clock.seconds + passed));
  }

  function draw({ code, step, total, progress, can_redo }) {
    const { labels } = board;
    return h(
      ".mia-bar.mia-solitaire-bar",
      null,
      button({ label: labels.menu, icon: "cards", text: true, tone: "paper", onclick: () => send("menu", { open: true }) }),
      button({ label: labels.undo, icon: "undo", disabled: !step, onclick: () => send("undo") }),
      button({ label: labels.redo, icon: "redo", disabled: !can_redo, onclick: () => send("redo") }),
      h(
        ".mia-solitaire-status",
        null,
        h(".mia-solitaire-progress", { role: "img", "aria-label": progress, style: { "--done": step / total } }, h("i"), h("b", { "data-anchor": "prize" }, icon("star"))),
        clock && time(),
        code && h("span.mia-solitaire-chip.is-code", { title: labels.code }, h("span.mia-unseen", null, `${labels.code} `), code),
      ),
      board.tools({ sound: true }),
    );
  }

  return { draw, set, stop: () => clearInterval(timer) };
}
