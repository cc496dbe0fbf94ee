// The market while it is open: the stalls, and the counter and hand of the child who is looking.
import { chime } from "../../../static/kit/audio.js";
import { button, card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { avatar } from "../../../static/parts/avatars.js";
import { SWAP, bell, boxSum, sweetBox, times, tradeLine } from "../../../static/parts/sweets.js";
import { pointer } from "./pointer.js";
import { drawStalls } from "./stalls.js";

const MEGAPHONE = "M3 10v4h4l10 5V5L7 10zM7 14l1.5 6H11l-1-4.5M20.5 10v4";

// A card lifts under the finger at once, as `Choice.toggled` is about to decide.
function withCardToggled(view, { kind, picked }, place) {
  const places = picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place];
  const hand = view.me.hand.map((group) => ({ ...group, picked: group.kind === kind ? places : [] }));
  return places.length <= view.me.most_in_trade && { ...view, me: { ...view.me, hand } };
}

function drawHand(view, { labels }, send) {
  const { me, round, pass } = view;
  const one = (group, place) => {
    const { kind, count, picked, offered, too_few } = group;
    const arrived = me.swap?.got === kind && place >= count - me.swap.cards;
    const onOffer = place >= count - offered;
    const pick = () => {
      chime("tap");
      send("pick", { kind, place }, withCardToggled(view, group, place));
    };
    return h(
      ".mia-market-held",
      {
        key: `${round} ${kind} ${place} ${arrived && me.swap.move}`,
        class: { "is-first": place === 0 },
        "data-from": arrived ? `seat-${me.swap.partner}` : !me.swap && "bell",
      },
      card(group, {
        "data-kind": kind,
        "aria-label": onOffer ? `${group.label}, ${labels.on_offer}` : group.label,
        "aria-pressed": picked.includes(place),
        class: { "is-dim": too_few },
        disabled: Boolean(pass?.due),
        "aria-disabled": too_few || null,
        onclick: !too_few && pick,
      }),
      onOffer && h("span.mia-market-badge", null, icon(MEGAPHONE)),
      pointer(me.pointer?.kind === kind && me.pointer.place === place),
    );
  };
  const cards = me.hand.map((group) => times(group.count, (place) => one(group, place)));
  return h(".mia-market-hand", { role: "group", "aria-label": labels.your_cards, style: { "--kinds": me.hand.length } }, cards);
}

// What the child is putting together: the price of a wanted offer, or an offer of their own.
function drawDeal({ me, stalls, seat }, { labels }, send) {
  const { offer } = stalls[seat];
  if (me.wanted) {
    const chosen = me.hand.find(({ picked }) => picked.length);
    const slot = (index) => (index < chosen?.picked.length ? card(chosen) : h("span.mia-market-slot", null, index + 1));
    return [h(".mia-market-row", null, times(me.wanted.cards, slot)), h("p", null, me.wanted.label)];
  }
  if (me.post) {
    const props = { label: me.post, icon: MEGAPHONE, text: true, tone: "gold", class: "mia-market-post" };
    return [button({ ...props, onclick: () => send("post") }), pointer(me.pointer?.at === "post")];
  }
  if (offer) {
    const group = me.hand.find(({ offered }) => offered);
    const withdraw = () => send("withdraw", { offer: offer.number });
    return [
      h(".mia-market-row.is-offered", null, times(offer.cards, () => card(group))),
      h(".mia-bar", null, icon(MEGAPHONE), h("span.mia-title", null, offer.cards), button({ label: labels.withdraw, icon: "close", onclick: withdraw })),
    ];
  }
  if (!me.box.missing) return h(".mia-market-row.mia-market-prompt", null, labels.step_ring, icon("next"));
  return [h("span.mia-market-prompt", null, icon(SWAP)), h("p", null, labels.choose)];
}

function passButton({ pass, stalls, me }, send) {
  return h(
    "button.mia-market-pass",
    { type: "button", class: { "is-due": pass.due }, "aria-label": pass.label, onclick: () => send("pass") },
    h(".mia-market-row", null, icon("next"), avatar(stalls[pass.seat].face)),
    h("span", null, pass.label),
    pointer(me.pointer?.at === "pass"),
  );
}

function drawCounter(view, board, send) {
  const { me, pass } = view;
  const explained = (topic, label, name, content) =>
    h(`button.${name}`, { type: "button", "aria-label": `${label}. ${board.labels.how}`, onclick: () => send("study", { topic }) }, content);
  const line = (sum, index) => explained(["gave", "got"][index], `${sum.name}: ${sum.equation}`, "mia-market-line", tradeLine(sum));
  return h(
    ".mia-market-counter",
    { class: { "has-receipt": me.swap } },
    explained("box", me.box.label, "mia-market-progress.mia-paper", [
      sweetBox(me.box),
      h("span.mia-market-count", null, boxSum(me.box), h("small", null, me.box.label)),
    ]),
    me.swap && h(".mia-market-receipt.mia-paper", { key: me.swap.move }, me.swap.sums.map(line)),
    !pass?.due && h(".mia-market-deal", null, drawDeal(view, board, send)),
    pass && me.box.missing > 0
      ? passButton(view, send)
      : h(
          "button.mia-market-bell",
          { type: "button", "aria-label": board.labels.bell, "data-anchor": "bell", class: { "is-ready": !me.box.missing }, onclick: () => send("ring") },
          bell(),
          pointer(me.pointer?.at === "bell"),
        ),
  );
}

function drawCurtain({ curtain, stalls, seat }, { labels }, send) {
  return h(
    "button.mia-market-curtain",
    { type: "button", "aria-label": `${curtain} ${labels.show_cards}`, "data-focus": true, onclick: () => send("show") },
    avatar(stalls[seat].face),
    h(
      "span.mia-market-summons",
      null,
      h("strong", null, curtain),
      h("span.mia-button.is-gold", null, icon("eye"), labels.show_cards),
      h("span", null, labels.look_away),
    ),
  );
}

export function drawTrading(view, board) {
  const send = (type, details, foreseen) => board.send({ type, seat: view.seat, ...details }, foreseen);
  return [
    drawStalls(view, board),
    view.curtain && drawCurtain(view, board, send),
    view.me && [drawCounter(view, board, send), drawHand(view, board, send)],
  ];
}
