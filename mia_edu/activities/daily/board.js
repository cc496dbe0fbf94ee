/** @import { Board, Screen } from "../../static/kit/board.d.ts" */
/** @import { Action, ExampleView, FinaleView, View } from "./views.d.ts" */
import { chime, muted } from "../../static/kit/audio.js";
import { button } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { celebrate } from "../../static/kit/motion.js";
import { createExplanation } from "../../static/parts/explanation.js";
import { drawMap } from "./board/map.js";
import { createQuestion } from "./board/question.js";
import { wayBar } from "./board/way.js";

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  const panel = createExplanation(board);
  const question = createQuestion(board);
  /** @type {View | undefined} */
  let shown;
  let step = 0;

  /** @param {string} text */
  const tell = (text) => (muted() && !board.readsAloud) || board.speak(text);
  /** @param {ExampleView} view */
  const stepsOf = (view) => view.explanation.strategies[0].steps;

  /**
   * One button leads through the example's steps, and then on to the question.
   * @param {ExampleView} view
   */
  function onward(view) {
    if (step >= stepsOf(view).length - 1) return board.send({ type: "next" });
    step += 1;
    panel.advance();
    tell(stepsOf(view)[step]);
  }

  /** @param {ExampleView} view */
  function example(view) {
    const last = step >= stepsOf(view).length - 1;
    const label = last ? board.labels.my_turn : board.labels.next_step;
    return [
      wayBar(board, view),
      h(
        ".mia-daily-example",
        { key: view.step },
        h(
          ".mia-daily-coach",
          null,
          h("span", { "aria-hidden": true, html: view.coach }),
          h("p", null, view.title),
        ),
        h(".mia-daily-worked", null, panel.draw(view.explanation, undefined)),
        button({
          label,
          icon: last ? "hand" : "next",
          tone: "gold",
          class: "mia-daily-go",
          "data-focus": true,
          onclick: () => onward(view),
        }),
      ),
    ];
  }

  /** @param {FinaleView} view */
  const finale = (view) => [
    wayBar(board, view),
    h(
      ".mia-daily-finale",
      null,
      h("h1", null, view.say),
      h(".mia-daily-finale-art", { "aria-hidden": true, html: view.picture }),
      h(
        ".mia-daily-actions",
        null,
        button({
          label: board.labels.play,
          icon: "play",
          text: true,
          tone: "gold",
          class: "mia-daily-play",
          "data-focus": true,
          onclick: () => board.send({ type: "finale" }),
        }),
        button({
          label: board.labels.finish,
          icon: "check",
          text: true,
          onclick: () => board.send({ type: "next" }),
        }),
      ),
    ),
  ];

  return {
    before(view, old) {
      shown = view;
      const place = (/** @type {View | undefined} */ each) =>
        each && `${each.screen} ${"step" in each && each.step}`;
      if (place(view) === place(old)) return;
      step = 0;
      question.clear();
    },
    draw(view) {
      if (view.screen === "question") return question.draw(view);
      if (view.screen === "example") return example(view);
      return view.screen === "finale" ? finale(view) : drawMap(board, view);
    },
    after(view, old) {
      if (view.say === old?.say) return;
      if (board.root.contains(document.activeElement)) {
        const next = board.root.querySelector("[data-focus]");
        (next instanceof HTMLElement ? next : board.root).focus({ preventScroll: true });
      }
      if (view.screen === "end" && view.cheers && old?.screen === "finale") celebrate(board.root);
      if (view.screen === "example") tell(`${view.title} ${stepsOf(view)[0]}`);
      else if (view.screen !== "question") tell(view.say);
      else if (view.right) chime("right");
      // A plain sum needs no reading, and a voice would only slow it down.
      else if (view.story || view.help) tell(view.say);
    },
    key(event) {
      if (shown?.screen === "question") return question.key(event, shown);
      if (shown?.screen !== "example" || !["ArrowRight", "PageDown"].includes(event.key)) return;
      onward(shown);
      return true;
    },
  };
}
