// What the screens of the drills share.
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

export const star = (kind) => h(`span.mia-drills-star.is-${kind}`, null, icon("star"));

export const stars = (count) => h("span.mia-drills-stars", null, [1, 2, 3].map((n) => star(n <= count ? "gold" : "empty")));

export const levelPicture = (level) => h("span.mia-drills-picture", { html: level.svg });

export const menuButton = (board, view) =>
  view.has_menu && button({ label: board.labels.menu, icon: "steps", onclick: () => board.send({ type: "menu" }) });

// Python keeps the time; this only counts on from what it last said.
export function createClock(board) {
  let clock, since, timer;
  const stop = () => clearInterval(timer);
  return {
    stop,
    set(next) {
      [clock, since] = [next, performance.now()];
      stop();
      if (clock?.on) timer = setInterval(board.redraw, 500);
    },
    draw() {
      if (!clock) return null;
      const seconds = Math.floor(clock.seconds + (clock.on ? (performance.now() - since) / 1000 : 0));
      const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      return h("span.mia-drills-clock.mia-tray", { role: "timer", "aria-label": board.labels.time }, icon("clock"), time);
    },
  };
}
