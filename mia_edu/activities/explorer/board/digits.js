// A sheet for tapping in a number that is larger than the keys go, digit by digit.
/** @import { Board } from "../../../static/kit/board.d.ts" */
/** @import { Action, FactTabView, View } from "../views.d.ts" */
import { button, sheet } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";

const KEYPAD = "M5 5h.1M12 5h.1M19 5h.1M5 12h.1M12 12h.1M19 12h.1M5 19h.1M12 19h.1M19 19h.1";
const ERASE = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
const MOST_DIGITS = 3;

/** @param {Board<View, Action>} board */
export function createDigits(board) {
  /** @type {string | null} What has been tapped, while the sheet is open. */
  let digits = null;

  /** @param {string | null} next */
  function show(next) {
    digits = next?.replace(/^0+(?=.)/, "").slice(0, MOST_DIGITS) ?? null;
    board.redraw();
  }

  function enter() {
    if (!digits) return;
    board.send({ type: "fact", number: Number(digits) });
    show(null);
  }

  const erase = () => show(digits?.slice(0, -1) ?? null);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (/^\d$/.test(event.key)) show(digits + event.key);
    else if (event.key === "Backspace") erase();
    else if (event.key === "Enter" && event.target === event.currentTarget) enter();
    else return;
    event.preventDefault();
    if (event.currentTarget instanceof HTMLElement) event.currentTarget.focus();
  }

  /** @param {string} digit */
  const key = (digit) =>
    h(
      "button.mia-number-key",
      { type: "button", "data-repeats": true, onclick: () => show(digits + digit) },
      digit,
    );

  /** @param {FactTabView} view */
  function draw(view) {
    if (digits === null) return null;
    const { labels } = board;
    const title = view.place ? labels.second_number : labels.first_number;
    return sheet(
      board,
      { title, class: "mia-digits", onclose: () => show(null), onkeydown },
      h("output.mia-digits-typed", null, digits || "?"),
      h(
        ".mia-digits-keys",
        null,
        [..."1234567890"].map(key),
        button({
          label: labels.erase,
          icon: ERASE,
          tone: "paper",
          "data-repeats": true,
          onclick: erase,
        }),
        button({
          label: labels.enter,
          icon: "check",
          tone: "green",
          disabled: !digits,
          onclick: enter,
        }),
      ),
    );
  }

  return {
    draw,
    opener: () =>
      button({
        label: board.labels.bigger,
        icon: KEYPAD,
        text: !board.small,
        class: "mia-digits-opener",
        onclick: () => show(""),
      }),
  };
}
