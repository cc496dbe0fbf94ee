// The model of a hint or an explanation, on any board. The shell fetches this when it is first wanted.
/** @import { Board } from "../kit/board.d.ts" */
/** @import { Reply, WorkbenchRequest, WorkbenchView } from "../views.d.ts" */
import { chime } from "../kit/audio.js";
import { sheet } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { createScene } from "../parts/models/scene.js";
import { createWorkbench, equationText } from "../parts/models/workbench.js";

/** @typedef {WorkbenchRequest & { view?: WorkbenchView }} Work */

const KEPT = "mia-edu-hint";

/** @param {Board<unknown, { type: "workbench" } & WorkbenchRequest>} board */
export function attach(board) {
  /** @type {Work | undefined} */
  let hinted;
  /** @type {Work | undefined} */
  let opened;
  let [serial, moment] = [0, ""];

  /**
   * @param {Work | undefined} work
   * @param {(work: Work) => Partial<Work>} [change]
   */
  function ask(work, change) {
    if (!work) return;
    const { view, ...request } = Object.assign(work, change?.(work), { serial: ++serial });
    board.send({ type: "workbench", ...request }, null);
  }

  /** @param {[string, string]} move */
  const adding = (move) => (/** @type {Work} */ work) => ({ moves: [...work.moves, move] });
  /** @param {number} step */
  const goTo = (step) => ask(opened, () => ({ step, moves: [] }));
  const small = createScene(board, (move) => ask(hinted, adding(move)), {
    enlarge: () => show(hinted),
  });
  const bench = createWorkbench(board, {
    move: (move) => ask(opened, adding(move)),
    step: goTo,
    undo: () =>
      ask(opened, ({ step, moves }) =>
        moves.length ? { moves: moves.slice(0, -1) } : { step: Math.max(0, step - 1) },
      ),
  });

  // A hint's moves outlast a reload. Where storage is switched off, the model starts again.
  /** @param {Work} [work] */
  function kept(work) {
    try {
      if (work) sessionStorage.setItem(KEPT, JSON.stringify([moment, work.question, work.moves]));
      return JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
    } catch {
      return [];
    }
  }

  /** @param {string} question */
  function hintFor(question) {
    if (hinted?.question !== question) {
      const [when, asked, made] = kept();
      const moves = when === moment && asked === question ? made : [];
      hinted = { question, strategy: null, hint: true, step: 0, moves, serial };
      const work = hinted;
      // Not while the board is being drawn.
      queueMicrotask(() => ask(work));
    }
    return hinted;
  }

  /** @param {Work | undefined} work */
  function show(work) {
    opened = work;
    ask(opened);
    board.redraw();
  }

  function close() {
    opened = undefined;
    board.redraw();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { step = 0, view } = opened ?? {};
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!bench.key(event)) {
      const onward = ["PageDown", "ArrowRight"].includes(event.key);
      if (!onward && !["PageUp", "ArrowLeft"].includes(event.key)) return;
      const next = step + (onward ? 1 : -1);
      if (next < 0 || next > view.steps) close();
      else goTo(next);
    }
    event.preventDefault();
  }

  /** @param {WorkbenchView} view */
  const status = (view) =>
    h(
      ".mia-unseen",
      { role: "status" },
      `${view.alternative} ${equationText(view)}. ${view.sentence}`,
    );

  return {
    /** @param {Reply} reply */
    hear({ moment: now, workbench }) {
      if (now !== moment) {
        if (hinted) kept({ ...hinted, moves: [] });
        [moment, hinted, opened] = [now, undefined, undefined];
      }
      const work = [hinted, opened].find((each) => each && each.serial === workbench?.serial);
      if (!work || !workbench) return;
      if (workbench.view.done && work.view?.done === false && work.moves.length) chime("right");
      Object.assign(work, { moves: workbench.moves, view: workbench.view });
      if (work.hint) kept(work);
    },

    /**
     * What takes the place of a hint's picture and, once something has moved, of its sentence.
     * @param {string} question
     */
    hint(question) {
      const { view } = hintFor(question);
      if (!view) return undefined;
      const working = equationText(view);
      const told = view.done || working === question ? view.sentence : working;
      return {
        scene: h(".mia-models-hint", null, small.draw(view), view.moved && status(view)),
        sentence: view.moved && told,
      };
    },

    /** @param {{ question: string, strategy?: string, hint?: boolean }} wanted */
    open({ question, strategy, hint }) {
      const fresh = { question, strategy: strategy ?? null, hint: false, step: 0, moves: [] };
      show(hint ? hintFor(question) : { ...fresh, serial });
    },

    sheet() {
      const view = opened?.view;
      const props = { title: view?.title, onclose: close, onkeydown, class: "mia-models-sheet" };
      return view && sheet(board, props, bench.draw(view), status(view));
    },

    key: small.key,
  };
}
