import { chime } from "../../static/kit/audio.js";
import { button } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { icon } from "../../static/kit/icons.js";
import { celebrate } from "../../static/kit/motion.js";
import { createExplanation, diagnosisPanel, heading, hintPanel } from "../../static/parts/explanation.js";
import { numberKeys } from "../../static/parts/numbers.js";

export function mount(board) {
  const panel = createExplanation(board);
  const send = (type, details) => board.send({ type, ...details });
  let view;

  function mark(unaided, props) {
    if (unaided === null) return h("span.mia-check-mark.is-shown", { role: "img", "aria-label": board.labels.was_uncovered, ...props }, icon("eye"));
    const label = unaided ? board.labels.first_time : board.labels.with_help;
    return h("span.mia-check-mark", { role: "img", "aria-label": label, class: unaided ? "is-star" : "is-done", ...props }, icon(unaided ? "star" : "check"));
  }

  function bar() {
    const marks = Array.from({ length: view.count }, (_, index) =>
      index < view.unaided.length
        ? mark(view.unaided[index], { key: `done ${index}` })
        : h("span.mia-check-mark", { key: index, class: { "is-now": index === view.index } }),
    );
    return h(
      ".mia-bar",
      null,
      h("h2.mia-title", null, board.labels.title),
      h(".mia-check-marks", { role: "group", "aria-label": view.progress ?? view.say }, !view.equations && marks),
      board.tools({ sound: true }),
    );
  }

  function asking() {
    const { labels } = board;
    const help = view.hint ? hintPanel(board, view.hint) : view.diagnosis && diagnosisPanel(board, view.diagnosis);
    return [
      h(
        ".mia-check-top",
        { class: { "is-helped": help } },
        h(
          ".mia-check-question.mia-paper",
          { key: view.index },
          heading(view.question),
          h(".mia-bar", null,
            board.speakButton(view.question, { tone: "paper" }),
            !view.hint && button({ label: labels.hint, icon: "hint", text: true, tone: "paper", onclick: () => send("hint") }),
            button({ label: labels.uncover, icon: "eye", tone: "paper", onclick: () => send("uncover") })),
        ),
        help && h(".mia-check-help", null, help),
      ),
      numberKeys(labels.answer, ...view.keys, (number) => send("answer", { number }), (number) => ({
        disabled: view.wrong.includes(number),
        "data-focus": number === view.keys[0],
      })),
    ];
  }

  const solved = () => [
    h(".mia-check-help", null, panel.draw(view.explanation, { answered: true })),
    h(
      ".mia-bar.mia-check-verdict",
      null,
      h("p", null, view.say),
      button({ label: board.labels.next, icon: "next", text: true, tone: "gold", "data-focus": true, onclick: () => send("next") }),
    ),
  ];

  const finished = () =>
    h(
      ".mia-check-end",
      { class: { "is-long": view.count > 6 } },
      h("p.mia-title", null, view.say),
      h("ul", null, view.equations.map((equation, index) => h("li.mia-paper", null, mark(view.unaided[index]), equation))),
      button({ label: board.labels.again, icon: "again", text: true, tone: "gold", "data-focus": true, onclick: () => send("again") }),
    );

  return {
    before(next) {
      view = next;
    },
    draw: () => [bar(), view.equations ? finished() : view.explanation ? solved() : asking()],
    after(_, old) {
      if (!old) return;
      if (view.equations && !old.equations && !view.unaided.includes(null)) {
        chime("win");
        celebrate(board.root);
      } else if (view.unaided.length > old.unaided.length) chime(view.unaided[view.index] === null ? "tap" : "right");
      else if (view.wrong?.length > old.wrong?.length) chime("wrong");
    },
    key({ key }) {
      if (key === "ArrowLeft" || key === "PageUp") {
        if (panel.retreat()) return true;
        if (view.index === 0) return false;
        send("back");
      } else if ((key === "ArrowRight" || key === "PageDown") && !view.equations) {
        if (!view.explanation) send("uncover");
        else panel.advance() || send("next");
      } else return false;
      return true;
    },
  };
}
