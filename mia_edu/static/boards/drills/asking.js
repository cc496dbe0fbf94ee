// The two rows of a question: what is asked, and the cards or numbers to answer with.
import { button, card } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { pickEquation, pickHand, question } from "../../parts/picker.js";

const EQUALS = "M5 9h14M5 15h14";

const symbol = (name) => h("span.mia-drills-symbol", null, icon(name));
const total = (number) => h("span.mia-drills-total", { class: { "is-blank": number == null } }, number ?? "?");

export function numberRows(board, view, send, onward, typed) {
  const [first, second, result] = view.terms.map((term) => {
    if (!term.svg) return total(term.number ?? (typed || null));
    return typed && term.code === "wild" ? total(typed) : card(term);
  });
  const word = view.sign === "+" ? "plus" : "minus";
  const key = (number) =>
    button({
      key: number,
      label: String(number),
      tone: number === view.answer ? "gold" : "paper",
      class: { "is-zero": number === 0, "is-eleven": number === 11, "is-answer": number === view.answer },
      disabled: view.solved ? number !== view.answer : view.tried.includes(number),
      onclick: () => send("answer", { number }),
    });
  return [
    h(
      ".mia-drills-row",
      null,
      h(".mia-drills-sum", { role: "img", "aria-label": view.label }, first, h(`span.mia-sign.is-${word}`, null, icon(word)), second, symbol(EQUALS), result),
      onward,
    ),
    h(".mia-drills-pad", { role: "group", "aria-label": board.labels.numbers, "data-keys": view.numbers.length }, view.numbers.map(key)),
  ];
}

// Under the Mirror, an option comes without its sign at first.
function wanted(board, option) {
  if (option.sign) return h("span.mia-drills-option", { class: { "is-marked": option.marked } }, question(option));
  const box = h("span.mia-box");
  const label = `${option.value}: ${board.labels.which_sign}`;
  return h(
    "span.mia-drills-option",
    null,
    h("span.mia-question.is-unknown", { role: "img", "aria-label": label }, box, h("span", null, "?"), box, h("span", null, "="), h("span", null, option.value)),
  );
}

export function cardRows(board, view, send, onward) {
  const tap = (what) => send("pick", what);
  const found = (equation) => h("li", { class: { "is-found": equation } }, equation ?? "?");
  const extra = (_, place) => ({ class: { "is-hinted": view.hinted.includes(place) } });
  const ending = view.total != null && [symbol(EQUALS), total(view.total)];
  return [
    h(
      ".mia-drills-row",
      null,
      h(
        ".mia-drills-target",
        null,
        view.card && card(view.card),
        view.mirror && card(view.mirror, { class: "is-mirror" }),
        h(".mia-drills-options", null, view.options.map((option) => wanted(board, option)), view.found && h("ul.mia-drills-found", null, view.found.map(found))),
      ),
      h(".mia-drills-built", null, pickEquation(board, view.pick, tap, { ending }), onward),
    ),
    h(".mia-drills-hand", { style: { "--cards": view.pick.hand.length } }, pickHand(view.pick, tap, { extra })),
  ];
}
