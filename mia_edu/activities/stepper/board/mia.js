import { button, card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { paged } from "../../../static/kit/paging.js";
import { pickEquation, pickWild, question } from "../../../static/parts/picker.js";
import { drawSeat } from "./mia_seat.js";

// Seats run down the left and up the right, so that each one's right-hand neighbour is the next.
// Up to three share one side, where their cards can be larger.
export function drawTable(table, context) {
  const seats = table.seats.map((seat, index) => drawSeat(table, seat, index, context));
  if (context.board.small) return onPhone(table, seats, context);
  const few = seats.length <= 3;
  const rows = few ? seats.length : Math.ceil(seats.length / 2);
  return h(
    ".mia-ring",
    { style: { "--rows": rows }, class: { "is-few": few, "is-asked": table.seats[0].plays } },
    h(".mia-ring-side", null, seats.slice(0, rows)),
    middle(table, context),
    !few && h(".mia-ring-side.is-right", null, seats.slice(rows)),
  );
}

// Hands that are only looked at all fit. Those with cards or answers to tap come one at a time.
function onPhone(table, seats, context) {
  const asked = Boolean(table.seats[0].plays);
  const single = asked || context.trying;
  return h(
    ".mia-ring",
    { class: { "is-asked": asked, "is-single": single, "is-crowd": seats.length > 3 } },
    middle(table, context),
    h(".mia-ring-side", null, single ? paged(context.board, "seats", seats, 1, Math.max(0, table.seats.findIndex((seat) => seat.may_claim && seat.plays?.length !== 0))) : seats),
  );
}

const isFirstOfItsKind = (option, index, options) => !index || option.label !== options[0].label;

function middle(table, context) {
  const { board, trying } = context;
  const { labels } = board;
  const stack = (name, count, cards) =>
    h(
      ".mia-ring-stack",
      { class: { "is-empty": !count, "is-pot": name === "pot" } },
      h(".mia-ring-stack-cards", { "data-anchor": name, "aria-hidden": true, class: { "is-square": name !== "pile" } }, count > 0 && cards),
      h("span", { title: labels[name] }, !board.small && [labels[name], " "], h("b", null, count)),
    );
  const pot = table.pot.cards.map((view, place) =>
    card(view, { key: table.pot.count - table.pot.cards.length + place, "data-from": "middle" }),
  );
  return h(
    ".mia-ring-middle",
    { class: { "is-trying": trying } },
    !trying &&
      h(
        ".mia-ring-stacks",
        null,
        stack("deck", table.deck.count, card(table.deck.card)),
        stack("pot", table.pot.count, pot),
        stack("pile", table.pile.count, card(table.pile.card)),
      ),
    inPlay(table, context),
    h(".mia-ring-below", null, trying ? suggestion(context) : table.claim ? claimed(table.claim) : table.card?.options.filter(isFirstOfItsKind).map(question)),
  );
}

function inPlay(table, { board, step }) {
  const { card: shown, printed } = table;
  // A card keeps its key for its whole round, so that it flies in and flips only once.
  const key = shown?.options.length ? table.round : `${step}`;
  const face = printed
    ? h(
        ".mia-ring-flip",
        { key, class: { "is-flipping": table.turned } },
        card(printed, { class: "mia-ring-flip-printed", "aria-hidden": true }),
        card(shown),
      )
    : shown && card(shown, { key, "data-from": table.turned ? "deck" : null });
  const mirrored = printed && h(".mia-ring-beside", null, card(printed), h("span", null, board.labels.as_printed));
  return h(
    ".mia-ring-in-play",
    { "data-anchor": "middle", class: { "is-won": table.claim?.right } },
    face || (table.over ? h(".mia-ring-over", null, icon("crown")) : card(table.deck.card)),
    table.mirror && shown?.code !== table.mirror.code && h(".mia-ring-beside.is-mirror", null, card(table.mirror)),
    mirrored,
  );
}

function claimed({ cards, sign, result, right, seat }) {
  const [first, second] = cards.map((view, place) => card(view, { key: `${place} ${view.label}`, "data-from": `seat-${seat}` }));
  return h(
    ".mia-ring-claimed.mia-paper",
    { class: { "is-right": right } },
    first, h("span", null, sign), second, h("span", null, "="), h("span", null, result),
    h("i.mia-ring-verdict", null, icon(right ? "check" : "question")),
  );
}

function suggestion({ board, trying }) {
  const { pick, seat } = trying;
  const tap = (choice) => board.send({ type: "pick", seat, ...choice });
  const shout = button({ label: board.labels.shout, tone: "gold", disabled: !pick.ready, onclick: () => board.send({ type: "claim" }) });
  return pickWild(board, pick, tap) || [pickEquation(board, pick, tap, { name: `hand-${seat}` }), shout];
}
