/** @import { Board, Screen } from "../../static/kit/board.d.ts" */
/** @import { Action, PollResult, View } from "./views.d.ts" */
import { chime } from "../../static/kit/audio.js";
import { button, card } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { icon } from "../../static/kit/icons.js";
import { cardLine } from "../../static/parts/card_line.js";
import { createTyping } from "../../static/parts/digit_pad.js";
import { briefExplanation, diagnosisPanel } from "../../static/parts/explanation.js";
import { lights } from "../../static/parts/lights.js";
import { numberKeys } from "../../static/parts/numbers.js";
import { createSpread } from "./board/spread.js";

const HIGHEST = 999;
const FEW_KEYS = 10;

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  /** @type {View} */
  let view;
  const give = (/** @type {number} */ number) =>
    board.send({ type: "give", seat: view.seat ?? 0, number });
  const typing = createTyping(board, give);
  const spread = createSpread(board);
  const onward = () => board.send({ type: view.question ? "reveal" : "next" });
  const back = () => board.send({ type: "back" });

  let warnedAt = -1;

  // One click too many would end a question that nobody has had time to answer.
  function clickOn() {
    const isEarly = view.answered?.total && !view.answered.done && warnedAt !== view.index;
    if (!isEarly) return onward();
    warnedAt = view.index;
    board.notify(board.labels.too_soon);
  }

  function bar() {
    const { labels } = board;
    const step = view.question
      ? { label: labels.reveal, icon: "eye" }
      : { label: labels.next, icon: "next" };
    return h(
      ".mia-bar.mia-poll-bar",
      null,
      h("h2.mia-title", null, view.explanation || view.diagnosis ? view.say : view.title),
      view.was_right && h("span.mia-poll-star", null, icon("star")),
      h(".mia-spacer", null),
      view.seat === null && [
        view.index > 0 && button({ label: labels.back, icon: "back", onclick: back }),
        !view.results && button({ ...step, text: !board.small, tone: "gold", onclick: onward }),
      ],
      view.keys !== undefined && board.speakButton(view.say),
      board.tools({ sound: view.seat !== null }),
    );
  }

  /** @param {NonNullable<View["question"]>} question */
  function asking(question) {
    const { labels } = board;
    const { answered, keys, given } = view;
    return [
      cardLine(question, { key: view.index }),
      // What is typed stays off the hidden card: a wrong number there would make a false equation.
      keys === 0 && h("p.mia-poll-typed", { role: "status" }, typing.text() || "…"),
      answered && lights(answered),
      keys === 0 && h(".mia-poll-pad", null, typing.pad(HIGHEST, false)),
      keys
        ? h(
            ".mia-poll-keys",
            { class: { "is-few": keys <= FEW_KEYS } },
            numberKeys(labels.answer, 0, keys, give, undefined),
          )
        : null,
      given &&
        h(
          ".mia-poll-sent.mia-tray",
          null,
          h("p", null, labels.yours),
          card(given),
          h("p", null, view.say),
        ),
    ];
  }

  /** @param {PollResult} result */
  function result({ equation, right, answered, text }) {
    const share = { style: { "--share": right / (answered || 1) } };
    const mark =
      view.seat === null
        ? [h("i.mia-poll-share", share), h("small", null, text)]
        : right > 0 && h("span.mia-poll-star", { role: "img", "aria-label": text }, icon("star"));
    return h("li.mia-paper", null, h("span", null, equation), mark);
  }

  function uncovered() {
    const { explanation, diagnosis, spread: answers } = view;
    const wrong = diagnosis ?? answers?.[spread.chosen()]?.diagnosis;
    const panel = wrong
      ? diagnosisPanel(board, wrong, {})
      : briefExplanation(board, explanation, {});
    return h(
      ".mia-poll-uncovered",
      null,
      answers && spread.draw(answers),
      h(".mia-poll-why", null, panel),
    );
  }

  /** @param {PollResult[]} all */
  const results = (all) =>
    h("ul.mia-poll-results", { class: { "is-long": all.length > 6 } }, all.map(result));

  return {
    before(next, old) {
      view = next;
      if (old?.index === next.index) return;
      typing.clear();
      spread.reset();
    },
    draw: () => [
      bar(),
      view.results ? results(view.results) : view.question ? asking(view.question) : uncovered(),
    ],
    after(_, old) {
      if (old?.question && view.was_right) chime("right");
      else if (old && !old.given && view.given) chime("tap");
    },
    problem: ({ index }) => index,
    key({ key }) {
      if (view.seat !== null) return view.keys === 0 && typing.key(key, HIGHEST);
      if ((key === "PageDown" || key === "ArrowRight") && !view.results)
        spread.advance(view.spread) || clickOn();
      else if ((key === "PageUp" || key === "ArrowLeft") && view.index > 0) back();
      else return false;
      return true;
    },
  };
}
