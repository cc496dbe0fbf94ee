import { button, choices } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { createExplanation, diagnosisPanel, noPlayPanel } from "../../static/parts/explanation.js";
import { createDigits } from "./board/digits.js";
import { createHand } from "./board/hand.js";
import { factChooser, pairsChooser, pairsPanel } from "./board/numbers.js";

const TABS = {
  hand: "cards",
  fact: "M3 12h8M7 8v8M15 9.5h6M15 14.5h6",
  pairs: "M3 5h5v5H3zM12 5h9v5h-9zM3 14h9v5H3zM16 14h5v5h-5z",
};

export function mount(board) {
  const explanation = createExplanation(board);
  const hand = createHand(board);
  const digits = createDigits(board);
  let view;
  const tap = (details) => board.send({ type: view.tab, ...details });

  function panel() {
    if (view.no_play) return noPlayPanel(board, view.no_play);
    if (view.pairs) return pairsPanel(board, view, tap);
    if (view.explanation) {
      return explanation.draw(view.explanation, { onclose: view.tab === "pairs" && (() => tap({ pair: null })) });
    }
    const showHow = button({ label: board.labels.show_how, icon: "steps", tone: "green", onclick: () => tap({ place: 0 }) });
    return diagnosisPanel(board, view.diagnosis, { actions: view.tab === "fact" && showHow });
  }

  // When an explanation is finished, a clicker goes on to the hand's next play.
  function move(direction) {
    const next = view.plays?.[view.plays.findIndex((play) => play.chosen) + direction];
    if (next) tap({ play: next.code });
    return Boolean(next);
  }

  return {
    before(next) {
      view = next;
    },
    draw() {
      const { labels } = board;
      if (board.presented && view.tab === "fact" && view.explanation) return h(".mia-explorer-panel.is-alone", null, panel());
      const tabs = Object.entries(TABS).map(([value, icon]) => ({ value, icon, label: labels[value], text: !board.small || value === view.tab }));
      const chooser = { hand: hand.chooser, fact: factChooser, pairs: pairsChooser }[view.tab];
      return [
        h(".mia-bar.mia-explorer-bar", null, choices(labels.tabs, tabs, view.tab, (tab) => board.send({ type: "tab", tab })), h(".mia-spacer"), board.tools()),
        h(
          ".mia-explorer",
          null,
          h(".mia-explorer-chooser", { key: view.tab, class: { "has-many": view.tab === "hand" && view.plays.length > 6 } }, chooser(board, view, tap, digits)),
          h(".mia-explorer-panel", null, panel()),
        ),
        view.tab === "hand" && hand.sheets(view, tap),
        view.tab === "fact" && digits.draw(view),
      ];
    },
    problem: () => [view.tab, view.explanation?.question],
    key({ key }) {
      if (key === "ArrowLeft" || key === "PageUp") return explanation.retreat() || move(-1);
      if (key === "ArrowRight" || key === "PageDown") return explanation.advance() || move(1);
      return false;
    },
  };
}
