// Choosing a routine, and then a skill.
/** @import { Board } from "../../../static/kit/board.d.ts" */
/** @import { Action, RoutineOption, RoutineStage, View } from "../views.d.ts" */
import { h } from "../../../static/kit/dom.js";

/** @type {WeakMap<object, number>} the stage that each board has open */
const opened = new WeakMap();

/**
 * @param {Board<View, Action>} board
 * @param {RoutineOption[]} kinds
 */
export function kindsMenu(board, kinds) {
  const tiles = kinds.map(({ name, title, detail, svg }) =>
    h(
      "button.mia-routine-kind.mia-paper",
      { key: name, type: "button", onclick: () => board.send({ type: "choose", name }) },
      h("span.mia-routine-called", null, h("b", null, title), h("span", null, detail)),
      h("span.mia-routine-art", { html: svg }),
    ),
  );
  return h(".mia-routine-kinds", null, tiles);
}

/**
 * @param {Board<View, Action>} board
 * @param {RoutineStage[]} stages
 */
export function skillsMenu(board, stages) {
  const open = opened.get(board) ?? 0;
  const tabs = stages.map(({ title, svg }, place) => {
    const onclick = () => {
      opened.set(board, place);
      board.redraw();
    };
    return h(
      "button.mia-routine-stage.mia-paper",
      { type: "button", "aria-label": title, "aria-pressed": place === open, onclick },
      h("span.mia-routine-art", { html: svg, "aria-hidden": true }),
      h("span.mia-routine-called", null, title),
    );
  });
  const skills = stages[open].skills.map(({ name, title, detail }) =>
    h(
      "button.mia-routine-skill.mia-paper",
      { key: name, type: "button", onclick: () => board.send({ type: "choose", name }) },
      h("b", null, detail),
      h("span", null, title),
    ),
  );
  return h(
    ".mia-routine-ladder",
    null,
    h(".mia-routine-stages", null, tabs),
    h(".mia-routine-skills.mia-tray", { role: "group", "aria-label": stages[open].title }, skills),
  );
}
