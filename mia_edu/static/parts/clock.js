// The clock that a teacher can turn on. Python keeps the time: `set({ seconds, runs_for })` with
// each view, and this counts on from there for `runs_for` seconds at most.
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

export function createClock(board) {
  let clock, since, timer;
  const stop = () => clearInterval(timer);
  return {
    stop,
    set(next) {
      [clock, since] = [next, performance.now()];
      stop();
      if (clock?.runs_for) timer = setInterval(board.redraw, 500);
    },
    draw(label) {
      if (!clock) return null;
      const seconds = Math.floor(clock.seconds + Math.min(clock.runs_for, (performance.now() - since) / 1000));
      const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      return h("span.mia-clock.mia-tray", { role: "timer", "aria-label": label }, icon("clock"), time);
    },
  };
}
