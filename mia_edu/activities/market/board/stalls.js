// The other players, each behind a stall with their offer face down on its counter.
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { avatar } from "../../../static/parts/avatars.js";
import { awning, scoreTrack, times } from "../../../static/parts/sweets.js";
import { pointer } from "./pointer.js";

function stall(view, board, entry) {
  const { seat, face, offer, label, stand_in } = entry;
  const { me } = view;
  const tappable = Boolean(me && offer && !view.pass?.due);
  const take = () => tappable && board.send({ type: "take", seat: view.seat, offer: offer.number });
  const role = me
    ? { type: "button", "aria-disabled": !tappable, "aria-pressed": me.wanted?.seat === seat, onclick: take }
    : { role: "group" };
  const back = (index) => h("span.mia-sweets-back", { style: { "--turn": index - (offer.cards - 1) / 2 } });
  return h(
    `${me ? "button" : ""}.mia-market-stall`,
    {
      key: seat,
      "aria-label": label,
      "data-anchor": `seat-${seat}`,
      class: {
        "is-match": tappable && me.affordable.includes(offer.number),
        "is-beyond": tappable && me.hand.every(({ count }) => count < offer.cards),
      },
      style: awning(seat),
      ...role,
    },
    h(
      "span.mia-market-shop",
      null,
      h("span.mia-sweets-awning"),
      h("span.mia-market-name", null, stand_in && h("span", { title: board.labels.stand_in }, icon("robot")), face.name),
      avatar(face),
      offer && h("span.mia-market-call", { key: `call ${offer.number}` }, offer.cards),
      offer && h("span.mia-market-goods", { key: offer.number }, times(offer.cards, back)),
      scoreTrack(entry, view.target),
    ),
    pointer(tappable && me.pointer?.offer === offer.number),
  );
}

export function drawStalls(view, board) {
  const others = view.stalls.filter(({ seat }) => seat !== view.seat);
  const count = others.length;
  const style = { "--stalls": count, "--half": Math.ceil(count / 2) };
  const kinds = { "is-many": count > 4, "is-crowd": count > 7, "is-alone": view.seat === null };
  return h(".mia-market-stalls", { style, class: kinds }, others.map((entry) => stall(view, board, entry)));
}
