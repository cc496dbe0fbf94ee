// What the screens of the drills share.
import { button } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";

export const star = (kind) => h(`span.mia-drills-star.is-${kind}`, null, icon("star"));

export const stars = (count) => h("span.mia-drills-stars", null, [1, 2, 3].map((n) => star(n <= count ? "gold" : "empty")));

export const levelPicture = (level) => h("span.mia-drills-picture", { html: level.svg });

export const menuButton = (board, view) =>
  view.has_menu && button({ label: board.labels.menu, icon: "steps", onclick: () => board.send({ type: "menu" }) });
