// Choosing a hand and an operation card, and one of their plays.
import { button, card, sheet } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { paged } from "../../../static/kit/paging.js";
import { question, signButtons } from "../../../static/parts/picker.js";
import { keys } from "./numbers.js";

const MIRROR = "M12 3v18M8 7L3 12l5 5zM16 7l5 5-5 5z";

export function createHand(board) {
  // Which half of the operation card is being changed, while its sheet is open.
  let half = null;
  const chooseHalf = (index) => {
    half = index;
    board.redraw();
  };

  function cards(view, tap, raised) {
    const held = view.cards.map((one, place) =>
      card(one, { key: place, class: { "is-lifted": raised.includes(place) }, onclick: () => tap({ place }) }),
    );
    const place = view.cards.length;
    const add = { type: "button", "aria-pressed": raised.includes(place), "aria-label": board.labels.add_card, onclick: () => tap({ place }) };
    return h(".mia-hand", null, held, place < view.size && h("button.mia-slot", add, icon("plus")));
  }

  const halves = (view) =>
    view.operation.options.map((option, index) =>
      h("button.mia-explorer-half", { type: "button", "aria-pressed": half === index, onclick: () => chooseHalf(index) }, question(option)),
    );

  function playButton({ code, equation, wilds, wrong, chosen }, tap) {
    const notes = [wilds.includes(true) && board.labels.with_wild, wrong && board.labels.mistake].filter(Boolean);
    const terms = equation.split(" ").map((term, index) => h("span", { class: { "is-wild": wilds[index / 2] } }, term));
    return h(
      "button.mia-button.is-paper",
      { key: code, type: "button", "aria-label": [equation, ...notes].join(", "), "aria-pressed": chosen, onclick: () => tap({ play: code }) },
      wrong && icon("question"),
      terms,
    );
  }

  function plays(view, tap) {
    const chosen = Math.max(0, view.plays.findIndex((play) => play.chosen));
    return paged(board, "plays", view.plays.map((play) => playButton(play, tap)), board.small ? 6 : 12, chosen);
  }

  const chooser = ({ labels }, view, tap) => [
    h(
      ".mia-explorer-operation",
      null,
      view.mirrored
        ? h(".mia-explorer-mirrored", null, view.mirrored.map((one) => card(one)))
        : card(view.operation, { onclick: () => chooseHalf(0) }),
      h(".mia-explorer-halves", null, halves(view)),
      h(
        ".mia-explorer-halves",
        null,
        button({ label: labels.deal, icon: "again", onclick: () => tap({ deal: true }) }),
        button({ label: labels.mirror, icon: MIRROR, onclick: () => tap({ mirror: true }) }),
      ),
    ),
    h(".mia-explorer-held", null, cards(view, tap, view.lifted), h("p", null, labels.change)),
    h(
      ".mia-explorer-plays.mia-tray",
      { role: "group", "aria-label": labels.plays, class: { "is-few": view.plays.length <= 2, "is-long": view.plays.length > 6 } },
      view.plays.length ? plays(view, tap) : labels.no_plays,
    ),
  ];

  function sheets(view, tap) {
    if (view.palette) {
      const choose = (one) => card(one, { key: one.code, onclick: () => tap({ card: one.code }) });
      return sheet(
        board,
        { title: board.labels.choose_cards, class: "mia-explorer-sheet", onclose: () => tap({ place: null }) },
        cards(view, tap, [view.place]),
        h(".mia-explorer-palette", null, view.palette.map(choose)),
      );
    }
    if (half === null) return null;
    const option = view.operation.options[half];
    return sheet(
      board,
      { title: board.labels.choose_operation, class: "mia-explorer-sheet", onclose: () => chooseHalf(null) },
      h(
        ".mia-explorer-operation",
        null,
        card(view.operation),
        h(".mia-explorer-halves", null, halves(view)),
        signButtons(board, option.sign, (sign) => tap({ option: half, sign })),
      ),
      keys(board, option.value, 20, (number) => tap({ option: half, number })),
    );
  }

  return { chooser, sheets };
}
