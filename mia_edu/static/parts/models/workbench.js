// A model on a sheet of paper that fills its box: the equation, the scene, a sentence and the buttons.
/** @import { Board, Child } from "../../kit/board.d.ts" */
/** @import { WorkbenchView } from "../../views.d.ts" */
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { still } from "../../kit/motion.js";
import { createScene } from "./scene.js";

/**
 * @typedef {object} Actions
 * @property {(move: [string, string]) => void} move
 * @property {(step: number) => void} step step 0 is the start, from which a child tries
 * @property {() => void} undo
 *
 * @typedef {object} Covers what to draw in place of each part
 * @property {Child} [equation]
 * @property {Child} [scene]
 * @property {{ sentence: string, buttons: Child }} [veiled] while it is only there to be flashed
 */

/** @param {WorkbenchView} view */
export const equationText = (view) => view.equation.map(([text]) => text).join(" ");

/**
 * It breaks only before an equals sign.
 * @param {WorkbenchView} view
 */
function equation(view) {
  /** @type {Child[][]} */
  const sides = [[]];
  for (const [text, tone] of view.equation) {
    if (text === "=") sides.push([]);
    sides[sides.length - 1].push(h("span", { class: `is-${tone}` }, text), " ");
  }
  const text = equationText(view);
  const longest = Math.max(...text.split("=").map((side) => side.length + 2));
  const style = { "--letters": text.length, "--longest": longest };
  return h(
    "p.mia-bench-equation",
    { style },
    sides.map((side) => h("span", null, side)),
  );
}

/**
 * @param {Pick<Board<unknown, never>, "root" | "labels" | "redraw" | "speakButton">} board
 * @param {Actions} act
 */
export function createWorkbench(board, act) {
  const scene = createScene(board, act.move, {
    onresize: () => beside !== suitsBeside() && board.redraw(),
  });
  let [beside, shape] = [false, 1];

  // The words go beside a scene that would otherwise be left with too little height.
  function suitsBeside() {
    const { offsetWidth: width, offsetHeight: height } = board.root;
    return width > height && (height < 430 || width / height > 0.95 * shape);
  }

  /** @param {WorkbenchView} view */
  function buttons({ labels, step, steps, moved, done }) {
    const round = (/** @type {Record<string, unknown>} */ props) =>
      button({ tone: "paper", disabled: !moved && !step, ...props });
    const undo = round({
      label: labels.undo_move,
      icon: "undo",
      "data-repeats": true,
      onclick: act.undo,
    });
    const again = round({ label: labels.start_again, icon: "again", onclick: () => act.step(0) });
    if (!steps) return [undo, again];
    const showing = step > 0 && step < steps && !moved;
    const tryIt = () => {
      act.step(0);
      beckon();
    };
    return [
      undo,
      button({
        label: showing ? board.labels.next_step : labels.show_me,
        icon: showing ? "next" : "play",
        text: true,
        tone: done ? "paper" : "green",
        class: "mia-bench-way",
        onclick: () => act.step(showing ? step + 1 : 1),
      }),
      // Once the child is trying, it must not look like the way on: it clears the table.
      button({
        label: moved ? labels.start_again : labels.let_me_try,
        icon: moved ? "again" : "hand",
        text: true,
        tone: moved ? "paper" : "gold",
        class: "mia-bench-way",
        onclick: tryIt,
      }),
    ];
  }

  // Shows a child who cannot read which things move.
  function beckon() {
    if (still()) return;
    for (const art of board.root.querySelectorAll(".mia-bench .mia-piece:not(.is-fixed) > svg")) {
      art.animate([{ transform: "scale(1.14)", offset: 0.5 }], { duration: 420, iterations: 2 });
    }
  }

  /**
   * @param {WorkbenchView} view
   * @param {Covers} [covers]
   */
  function draw(view, { veiled, ...covers } = {}) {
    shape = view.scenes[0].width / view.scenes[0].height;
    beside = suitsBeside();
    const sentence = veiled?.sentence ?? view.sentence;
    const tool = (/** @type {WorkbenchView["tools"][0]} */ { text, move }) =>
      button({
        key: move.join(),
        label: text,
        tone: "paper",
        "data-repeats": true,
        onclick: () => act.move(move),
      });
    return h(
      "section.mia-bench.mia-paper",
      { "aria-label": view.title },
      h(
        ".mia-bench-body",
        { class: { "is-beside": beside } },
        h(".mia-bench-top", null, covers.equation ?? equation(view)),
        h(".mia-bench-scene", null, covers.scene ?? scene.draw(view, Boolean(veiled))),
        h(
          ".mia-bench-words",
          null,
          h(
            "p",
            null,
            !veiled &&
              view.strategy &&
              h("b.mia-bench-strategy", null, icon("star"), view.strategy),
            !veiled &&
              !covers.equation &&
              view.question &&
              h("b.mia-bench-question", null, view.question),
            h("span", null, sentence),
          ),
          board.speakButton(sentence, { tone: "paper" }),
        ),
        h(
          ".mia-bench-foot",
          null,
          !veiled && view.tools.length > 0 && h(".mia-bench-tools", null, view.tools.map(tool)),
          h(".mia-bench-buttons", null, veiled?.buttons ?? buttons(view)),
        ),
      ),
    );
  }

  return { draw, key: scene.key, destroy: scene.destroy };
}
