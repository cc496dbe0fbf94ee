/** @import { Board, Screen } from "../../static/kit/board.d.ts" */
/** @import { Action, RoutineTable, View } from "./views.d.ts" */
import { chime, muted } from "../../static/kit/audio.js";
import { button } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { localVoices } from "../../static/kit/voices.js";
import { kindsMenu, skillsMenu } from "./board/menus.js";
import { createNames } from "./board/names.js";
import { drawTable } from "./board/table.js";

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  const names = createNames(board);
  /** @type {RoutineTable | undefined} */
  let table;
  let heard = "";

  /** @param {"next" | "back"} type */
  const step = (type) => board.send({ type }, null);

  /** @param {RoutineTable} shown */
  function steps({ can_back, can_next, can_deal }) {
    const { labels } = board;
    const main = { text: true, tone: "gold", "data-focus": true };
    return h(
      ".mia-bar.mia-routine-steps",
      null,
      button({
        label: labels.back,
        icon: "back",
        disabled: !can_back,
        onclick: () => step("back"),
      }),
      can_next || !can_deal
        ? button({
            ...main,
            label: labels.next,
            icon: "next",
            disabled: !can_next,
            onclick: () => step("next"),
          })
        : button({
            ...main,
            label: labels.another,
            icon: "cards",
            onclick: () => board.send({ type: "deal" }),
          }),
    );
  }

  /** @param {RoutineTable} shown */
  function marks({ count, index, progress }) {
    const mark = (/** @type {unknown} */ _, /** @type {number} */ place) =>
      h("i", { class: { "is-done": place < index, "is-now": place === index } });
    return h(
      ".mia-routine-marks",
      { role: "img", "aria-label": progress },
      Array.from({ length: count }, mark),
    );
  }

  /** @param {View} view */
  function bar(view) {
    const menu = {
      label: board.labels.choose,
      icon: "grid",
      onclick: () => board.send({ type: "menu" }),
    };
    return h(
      ".mia-bar.mia-routine-bar",
      null,
      view.can_choose && button(menu),
      h("h2.mia-title", null, view.title),
      !view.table && h("p", null, view.say),
      view.table && view.table.count > 1 && marks(view.table),
      h(".mia-spacer", null),
      board.tools({ sound: true }),
    );
  }

  // A clicker cannot reach the button that reads a story aloud, so its first press does that.
  function readAloud() {
    const story = table?.step === 0 && table.story;
    if (!story || story === heard || muted() || !localVoices(board.lang).length) return false;
    heard = story;
    board.speak(story);
    return true;
  }

  return {
    before(view) {
      table = view.table;
      if (table?.story && table.step > 0) heard = table.story;
    },
    draw: (view) => [
      h(
        ".mia-routine",
        null,
        bar(view),
        view.kinds && kindsMenu(board, view.kinds),
        view.stages && skillsMenu(board, view.stages),
        view.table && [drawTable(board, view.screen, view.table, names.ask), steps(view.table)],
      ),
      names.sheet(view.table?.ways),
    ],
    // A string keeps its earlier problems in view, and so what was drawn on them.
    problem: ({ screen, table }) => [screen, screen !== "string" && table?.index],
    after(view, old) {
      if (old?.table && view.table && view.table.step > old.table.step) chime("tap");
    },
    key({ key }) {
      const forward = key === "PageDown" || key === "ArrowRight";
      if (!forward && key !== "PageUp" && key !== "ArrowLeft") return false;
      if (forward && readAloud()) return true;
      if (!(forward ? table?.can_next : table?.can_back)) return false;
      step(forward ? "next" : "back");
      return true;
    },
  };
}
