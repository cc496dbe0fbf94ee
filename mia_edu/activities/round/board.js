// The whole-class round, as the projector leads it and as each tablet plays it.
import { chime } from "../../static/kit/audio.js";
import { button, card, sheet } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { icon } from "../../static/kit/icons.js";
import { celebrate } from "../../static/kit/motion.js";
import { paged } from "../../static/kit/paging.js";
import { briefExplanation, createExplanation, diagnosisPanel } from "../../static/parts/explanation.js";
import { pickEquation, pickHand, question } from "../../static/parts/picker.js";

const FORWARD = ["ArrowRight", "PageDown"];

export function mount(board) {
  const explanation = createExplanation(board);
  let shown;
  const send = (action) => board.send({ seat: shown.seat, ...action });
  const onward = () => send({ type: shown.answers ? "next" : "reveal" });

  function questions(view) {
    const or = h("span.mia-round-or", null, board.labels.or);
    return h(".mia-round-questions", null, view.options.map((option, index) => [index > 0 && or, question(option)]));
  }

  function waiting(view) {
    const { done, total, text } = view.progress;
    const light = (_, index) => h("span.mia-round-light", { class: { "is-on": index < done } }, icon("star"));
    return [
      h(".mia-round-ask", null, card(view.card, { key: view.number }), questions(view)),
      h(
        ".mia-round-progress.mia-tray",
        null,
        h(".mia-round-lights", { "aria-hidden": true }, Array.from({ length: total }, light)),
        h("p", { role: "status" }, text),
      ),
    ];
  }

  function playing(view) {
    const tap = (detail) => {
      chime("tap");
      send({ type: "pick", ...detail });
    };
    const claim = button({
      label: board.labels.claim,
      tone: "gold",
      class: "mia-round-claim",
      disabled: !view.pick.ready,
      onclick: () => send({ type: "claim" }),
    });
    const { explanation: right, diagnosis } = view.verdict ?? {};
    return h(
      ".mia-round-play",
      null,
      h(".mia-round-task", null, card(view.card, { key: view.number }), questions(view)),
      h(
        ".mia-round-work",
        null,
        right && briefExplanation(board, right),
        diagnosis && diagnosisPanel(board, diagnosis),
        !view.verdict && pickEquation(board, view.pick, tap, { ending: claim }),
        view.prompt &&
          h(".mia-round-found", null, view.found.map((sum) => h("span", null, icon("star"), sum)), h("p", null, view.prompt)),
      ),
      pickHand(view.pick, tap),
    );
  }

  function tile(answer, ...content) {
    const props = { key: answer.play, "aria-label": answer.label, class: { "is-mine": answer.mine } };
    const count = h("span.mia-round-count", null, icon("person"), answer.count);
    if (!shown.leads) return h(".mia-round-answer", { role: "img", ...props }, content, count);
    const onclick = () => send({ type: "study", play: answer.play });
    return h("button.mia-round-answer", { type: "button", onclick, ...props }, content, count);
  }

  function answers(view) {
    const way = (answer) => tile(answer, card(answer.cards[0]), h("b", null, answer.sign), card(answer.cards[1]));
    const column = (ways, index) =>
      h(
        ".mia-round-column.mia-tray",
        { style: { "--share": Math.max(2, Math.ceil(ways.length / rows)) } },
        question(view.options[index]),
        h(".mia-round-ways", null, ways.length ? paged(board, `ways ${index}`, ways.map(way), board.small ? 6 : 12) : h("p", null, board.labels.nobody)),
      );
    const total = view.answers.flat().length;
    const rows = total > 8 ? 3 : 2;
    const across = view.answers.reduce((sum, ways) => sum + Math.max(2, Math.ceil(ways.length / rows)), 0);
    return [
      h(".mia-round-columns", { style: { "--rows": rows, "--across": across } }, view.answers.map(column)),
      view.leads &&
        view.mistakes.length > 0 &&
        h(".mia-round-mistakes", null, h("p", null, board.labels.think), paged(board, "mistakes", view.mistakes.map((answer) => tile(answer, answer.equation)), board.small ? 4 : 10)),
    ];
  }

  function study({ explanation: right, diagnosis }) {
    return sheet(
      board,
      { title: board.labels.how, onclose: () => send({ type: "study" }) },
      h(".mia-round-study", null, right ? explanation.draw(right) : diagnosisPanel(board, diagnosis)),
    );
  }

  return {
    draw(view) {
      shown = view;
      const label = view.answers ? board.labels.next_card : board.labels.reveal;
      return [
        h(
          ".mia-bar",
          null,
          h("h1.mia-title", null, view.answers ? view.say : view.title),
          h(".mia-spacer"),
          view.leads && button({ label, icon: view.answers ? "next" : "eye", text: true, tone: "gold", onclick: onward }),
          view.pick && board.speakButton(view.say),
          board.tools({ sound: !view.leads }),
        ),
        view.answers ? answers(view) : view.pick ? playing(view) : waiting(view),
        view.study && study(view.study),
      ];
    },
    after(view, old) {
      if (!old || old.number !== view.number) return;
      if (view.verdict && !old.verdict) chime(view.verdict.explanation ? "right" : "wrong");
      if (view.found?.length === 1 && !old.found?.length) celebrate(board.root);
    },
    key(event) {
      if (!shown.leads || !FORWARD.includes(event.key)) return false;
      onward();
      return true;
    },
  };
}
