/** @import { Board } from "../../../static/kit/board" */
/** @import { Reel, StepperView, StepView } from "../views" */

/**
 * @param {Reel} reel
 * @returns {StepView[]}
 */
function unpack({ objects, steps }) {
  /** @type {unknown[]} */
  const read = [];
  /** @param {string} text */
  const parse = (text) => JSON.parse(text, (_, value) => read[value?.$] ?? value);
  for (const text of objects) read.push(parse(text));
  return parse(steps);
}

/**
 * Holds all the steps, so that a leap waits for nothing. A stepper that nobody uses fetches none.
 * @param {Board<StepperView, { type: "reel" }>} board
 */
export function createReel(board) {
  /** @type {StepView[] | undefined} */
  let steps;
  /** @type {number | undefined} */
  let held;
  let game = "";
  let wanted = false;
  let used = false;

  function fetch() {
    if (wanted) board.prefetch({ type: "reel" });
    wanted = false;
  }

  return {
    fetch,
    use() {
      used = true;
    },
    // A moment later, since a foreseen view is drawn just before its action is sent.
    fetchIfIdle() {
      queueMicrotask(() => used && !board.root.hasAttribute("data-busy") && fetch());
    },
    /** @param {StepperView} view */
    hear(view) {
      const named = `${view.reel_name} ${board.lang}`;
      if (named !== game) {
        [game, steps, held, wanted] = [named, undefined, undefined, Boolean(view.reel_name)];
      }
      if (view.reel) steps = unpack(view.reel);
      if (view.step === held) held = undefined;
    },
    /**
     * Says whether that step can be shown at once. It then is, until Python's view gets there.
     * @param {number | undefined} step
     */
    hold(step) {
      held = steps && step;
      return held !== undefined;
    },
    /** @param {StepperView} view */
    shown(view) {
      const step = held === undefined ? undefined : steps?.[held];
      return step ? { ...view, ...step, ahead: null, behind: null, study: null } : view;
    },
  };
}
