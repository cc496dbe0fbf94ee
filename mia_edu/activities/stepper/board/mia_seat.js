import { button, card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { paged } from "../../../static/kit/paging.js";

export function drawSeat(table, seat, index, context) {
  const { labels } = context.board;
  const badge = (name, label) => h("span.mia-ring-seat-badge", { role: "img", "aria-label": label, title: label }, icon(name));
  const spotlit = seat.winner || seat.extra_time || table.claim?.seat === index;
  return h(
    ".mia-ring-place",
    { key: index },
    h(
      ".mia-ring-seat.mia-tray",
      { role: "group", "aria-label": seat.name, "data-anchor": `seat-${index}`, class: { "is-spotlit": spotlit, "has-many": seat.plays?.length > 4 } },
      h(
        ".mia-ring-seat-head",
        null,
        h("span.mia-ring-seat-name", null, seat.name),
        seat.winner && badge("crown", labels.winner),
        seat.extra_time && badge("clock", labels.extra_time),
        h("span.mia-ring-seat-track", null, table.goal && h("i", { style: { "--done": `${Math.min(100, (100 * seat.score) / table.goal)}%` } })),
        h("span.mia-ring-seat-score", { role: "img", "aria-label": seat.points }, icon("star"), seat.score, table.goal && h("small", null, `/${table.goal}`)),
      ),
      hand(table.cards, seat, index, context),
      seat.plays && answers(seat, index, table.seats.length > 3 && !context.board.small ? 7 : 10, context),
    ),
  );
}

function hand(cards, seat, index, { board, trying, step }) {
  const held = seat.hand.map((code, place) => {
    const [view, from] = [cards[code], seat.arrivals[place]];
    const props = { key: from ? `${step} ${place}` : code, "data-from": from, "data-anchor": `hand-${index}-${place}` };
    if (!trying || !seat.may_claim) return card(view, { ...props, class: { "is-dim": trying } });
    return card(view, {
      ...props,
      "data-from": null,
      "aria-pressed": trying.seat === index && trying.pick.hand[place].picked,
      onclick: () => board.send({ type: "pick", seat: index, card: place }),
    });
  });
  const aside = seat.aside.length > 0 &&
    h(".mia-ring-aside", { role: "group", "aria-label": board.labels.aside, title: board.labels.aside }, seat.aside.map((code) => card(cards[code])), icon("lock"));
  return h(".mia-hand", null, held, aside);
}

function answers(seat, index, room, { board, study }) {
  const { labels } = board;
  const number = ({ wild, value }) => h("span", { class: { "is-wild": wild } }, value);
  const chip = ({ topic, label, sign, cards, result }) =>
    h(
      "button.mia-ring-answer",
      {
        key: topic,
        type: "button",
        class: { "is-sum": sign === "+" },
        "aria-label": cards.some(({ wild }) => wild) ? `${label}, ${labels.with_wild}` : label,
        onclick: () => study(topic),
      },
      number(cards[0]), sign, number(cards[1]), h("span.mia-ring-result", null, `= ${result}`),
    );
  const none = seat.may_claim
    ? button({ label: labels.why_not, icon: "question", text: true, onclick: () => study(seat.no_play) })
    : h("p", null, icon("lock"), " ", labels.waits);
  return h(".mia-ring-answers", { class: { "is-many": seat.plays.length > 3 } }, seat.plays.length ? paged(board, `plays ${index}`, seat.plays.map(chip), room) : none);
}
