// The seats round the table: those whose hands are on this screen, and their rivals.
import { card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { avatar } from "../../../static/parts/avatars.js";
import { pickHand } from "../../../static/parts/picker.js";
import { secondsLeft, shareLeft } from "./countdown.js";

const PASS = "M5 6l7 6-7 6M13 6l7 6-7 6";

const bubble = (seat) => seat.state && h(`span.mia-play-bubble.is-${seat.state}`, { key: seat.state }, seat.state_label);
const score = (seat) => h("span.mia-play-score", { key: seat.score }, seat.score);
const frame = (seat) => ({ key: seat.index, role: "group", "aria-label": seat.label, "data-seat": seat.index, "data-state": seat.state });
const face = (seat) => avatar(seat, { "aria-hidden": true, "data-anchor": `seat-${seat.index}` });

// Cards that have just come are drawn anew, so that they fly in from where they were.
function arrival(seat, place, view) {
  const { arrived } = seat;
  if (!arrived || place < seat.cards - arrived.count) return {};
  return { key: `${place} new ${view.beat}`, "data-from": arrived.seat === null ? "numbers" : `seat-${arrived.seat}` };
}

export function rival(board, view, seat) {
  const backs = Array.from({ length: seat.cards }, (_, place) => h("i.mia-play-back", arrival(seat, place, view)));
  return h(
    ".mia-play-rival",
    frame(seat),
    face(seat),
    h(
      ".mia-play-rival-cards",
      null,
      h("span.mia-play-name", null, seat.name),
      h(".mia-play-backs", null, backs, seat.aside.map((aside) => card(aside, { title: board.labels.aside }))),
    ),
    score(seat),
    bubble(seat),
  );
}

// A `slim` seat is one of several on a phone: its cards are to be read, and not yet tapped.
export function ownSeat(board, view, seat, { act, key, slim }) {
  const { labels } = board;
  const able = (can) => ({ "aria-disabled": !can || view.paused });
  const hand = pickHand(seat.pick, (choice) => seat.can_pick && act("tap", seat, choice), {
    name: `hand-${seat.index}`,
    extra: (held, place) => ({
      ...able(seat.can_pick),
      ...(slim && { onclick: null, "aria-pressed": null, "aria-disabled": null }),
      ...arrival(seat, place, view),
      ...(seat.could?.places.includes(place) && { class: "is-lifted" }),
    }),
  });
  const resting = seat.aside.map((aside) =>
    h("span.mia-play-aside", { role: "group", "aria-label": labels.aside }, card(aside), icon("clock")),
  );
  const held = secondsLeft(seat.wait) > 0;
  const shout = h(
    "button.mia-play-shout",
    {
      type: "button",
      "aria-label": seat.shout_label,
      "aria-keyshortcuts": key,
      ...able(seat.can_shout && !held),
      class: { "is-due": seat.can_shout && seat.pick.hand.filter((held) => held.picked).length === 2 },
      style: { "--left": shareLeft(seat.wait) },
      onclick: () => act("shout", seat),
    },
    labels.mia,
    h("kbd", { "aria-hidden": true }, key),
  );
  const pass = h(
    "button.mia-button.mia-play-pass",
    { type: "button", "aria-label": `${labels.pass} (${seat.name})`, ...able(seat.can_pass), onclick: () => act("pass", seat) },
    icon(PASS),
    h("span", null, labels.pass),
  );
  return h(
    ".mia-play-seat.mia-tray",
    frame(seat),
    h(".mia-play-who", null, face(seat), h("span.mia-play-name", null, seat.name), score(seat)),
    h(".mia-play-cards", null, hand, resting),
    h(".mia-play-buttons", null, !view.calm && shout, pass),
    seat.could ? h("span.mia-play-bubble.is-right", null, seat.could.equation) : bubble(seat),
  );
}
