import { button, card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { paged } from "../../../static/kit/paging.js";
import { drawLayout, sameCell } from "../../../static/parts/solitaire_table.js";

export function drawTable({ table, hand, drawn, last, plays, no_play }, { board, study, step }) {
  const lit = plays?.flatMap(({ targets }) => targets) ?? [];
  const propsOf = ({ cell }) => {
    const play = plays?.find(({ targets }) => targets.some((target) => sameCell(target.cell, cell)));
    return { class: { "is-passed-over": plays && !play } };
  };
  const answer = ({ topic, label, sum }) =>
    button({ key: topic, label, tone: sum ? "gold" : "paper", class: { "is-difference": sum === false }, onclick: () => study(topic) });
  const held = (view, place) => card(view, { key: `${step} ${place}`, class: { "is-lifted": place >= hand.length - drawn } });
  return h(
    ".mia-patience",
    null,
    h(".mia-patience-table", null, drawLayout(table, { lit, propsOf, recent: last?.cell })),
    h(
      ".mia-patience-side",
      null,
      plays ? h(".mia-patience-plays", { style: { "--plays": Math.min(plays.length, 12) } }, paged(board, "plays", (plays.length ? plays : [no_play]).map(answer), board.small ? 6 : 12)) : last && played(last, step),
      h(".mia-hand", null, hand.map(held)),
    ),
  );
}

function played({ cards: [first, second], sign, result }, step) {
  return h(".mia-patience-played.mia-paper", { key: step }, card(first), h("span", null, sign), card(second), h("span", null, "="), h("span", null, result));
}
