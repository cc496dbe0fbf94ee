// The sweets market with every hand face up: a row for each player.
import { card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { paged } from "../../../static/kit/paging.js";
import { awning, bell, boxSum, scoreTrack, sweet, times, tradeLine } from "../../../static/parts/sweets.js";

function hand({ hand: groups, label, got, cards }, step) {
  const one = (group, place) => {
    const arrived = group.kind === got && place >= group.count - cards;
    return card(group, { key: `${group.kind} ${place} ${arrived && step}`, class: { "is-first": place === 0, "is-new": arrived } });
  };
  return h(".mia-shop-hand", { role: "img", "aria-label": label }, groups.map((group) => times(group.count, (place) => one(group, place))));
}

// How many are still to collect is the answer that the teacher asks for.
function progress({ box, topic }, { asked, trading }, study) {
  const content = [sweet(box.svg), boxSum(asked || !trading ? box : { ...box, missing: "?" })];
  if (!asked) return h(".mia-shop-sum", null, content);
  return h("button.mia-shop-sum.is-answer", { type: "button", "aria-label": box.label, onclick: () => study(topic) }, content);
}

function row(seat, index, view, { study, step }) {
  const { name, sums, scored } = seat;
  const working = () => {
    if (scored) return h(".mia-shop-sum.is-score", null, bell(), scored);
    if (sums && !view.asked) return h(".mia-shop-trade", null, sums.map((sum) => h(".mia-shop-sum", null, tradeLine(sum))));
    return progress(seat, view, study);
  };
  return h(
    ".mia-shop-seat",
    { key: index, style: awning(index), class: { "is-active": Boolean(sums || scored) } },
    h(".mia-shop-row", null, h(".mia-shop-who", null, h("p", null, name), scoreTrack(seat, view.target)), hand(seat, step), working()),
  );
}

export function drawTable(view, context) {
  const { seats, sweets } = view;
  if (sweets.length) {
    return h(
      ".mia-shop-window",
      { style: { "--across": Math.min(5, sweets.length), "--down": Math.ceil(sweets.length / 5) } },
      h(".mia-shop-sweets", null, sweets.map((each) => card(each))),
      h(".mia-shop-players", null, seats.map(({ name }, index) => h("span", { style: awning(index) }, name))),
    );
  }
  const { board } = context;
  const rows = seats.map((seat, index) => row(seat, index, view, context));
  // A phone shows a few at a time, starting with those who have just traded.
  const active = (each) => Number(each.props.class.includes("is-active"));
  const shown = board.small && rows.length > 4 ? paged(board, "seats", rows.sort((one, other) => active(other) - active(one)), 4) : rows;
  return h(".mia-shop", { class: { "is-many": seats.length > 5 && !board.small } }, shown);
}
