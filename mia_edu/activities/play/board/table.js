// The game in progress.
import { chime } from "../../../static/kit/audio.js";
import { button } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { flyAway } from "../../../static/kit/motion.js";
import { atOnce } from "../../../static/parts/touch.js";
import { centre } from "./centre.js";
import { secondsLeft } from "./countdown.js";
import { ownSeat, rival } from "./seats.js";
import { track } from "./track.js";

// Far apart on a keyboard, so that several children can share one.
const SHOUT_KEYS = ["a", "l", "z", "m", "q", "p"];
const SIGN_KEYS = { "+": "+", "=": "+", ArrowUp: "+", "-": "-", ArrowDown: "-" };
const MOST_IN_A_ROW = 3;
const MOST_ON_A_PHONE = 2;
const COUNTDOWN_MS = 120;

export function createTable(board) {
  let view, own, counting;
  const act = (type, seat, choice) =>
    view.paused || board.send({ type, seat: seat.index, round: view.round, ...choice }, withCardToggled(seat, choice?.card));
  const togglePause = () => board.send({ type: view.paused ? "resume" : "pause" });
  const keyOf = (seat) => (own.length === 1 ? "m" : SHOUT_KEYS[own.indexOf(seat)]);
  const pauseIfHidden = () => document.hidden && view.shared && !view.paused && togglePause();

  // A card lifts under the finger at once. Python decides which card a third one replaces.
  function withCardToggled(seat, place) {
    const held = seat.can_pick && seat.pick.hand[place];
    if (!held || held.code === "extra-time") return null;
    const hand = seat.pick.hand.map((other) => (other === held ? { ...held, picked: !held.picked } : other));
    if (hand.filter(({ picked }) => picked).length > 2) return null;
    return { ...view, seats: view.seats.map((other) => (other.index === seat.index ? { ...seat, pick: { ...seat.pick, hand } } : other)) };
  }

  function row(seats, side) {
    const looks = { [`is-${side}`]: true, "is-one-of-two": own.length > MOST_IN_A_ROW };
    const drawn = seats.map((seat) => ownSeat(board, view, seat, { act, key: keyOf(seat) }));
    return atOnce(h(".mia-play-row", { class: looks, "data-across": seats.length, style: { "--across": seats.length } }, drawn));
  }

  // A phone has room for two hands to tap. With more, all are slim until one child has the floor.
  function column() {
    const front = own.filter((seat) => seat.index === view.working?.seat);
    const told = !view.working && view.phase !== "open";
    const slim = own.length > MOST_ON_A_PHONE ? !front.length : own.length > 1 && told;
    const seats = own.length > MOST_ON_A_PHONE && front.length ? front : own;
    const drawn = seats.map((seat) => ownSeat(board, view, seat, { act, key: keyOf(seat), slim }));
    const looks = { "is-slim": slim, "is-resting": slim && (told || view.working), "is-pair": seats.length === 2 };
    return atOnce(h(".mia-play-row.is-near", { class: looks }, drawn));
  }

  function pausePanel() {
    const { labels } = board;
    const fresh = () => board.send({ type: view.can_set_up ? "set-up" : "start" });
    const go = { label: view.begun ? labels.resume : labels.start, icon: "play", text: true, tone: "green" };
    return h(
      ".mia-play-pause.mia-paper",
      { role: "alert" },
      view.begun && h("p.mia-title", null, labels.paused),
      (view.shared || own.length > 0) && button({ ...go, class: "mia-play-go", "data-focus": true, onclick: togglePause }),
      view.shared && view.begun && button({ label: labels.new_game, icon: "again", text: true, tone: "paper", onclick: fresh }),
    );
  }

  function draw() {
    const others = view.seats.filter((seat) => !seat.pick);
    const rivals = h(".mia-play-rivals", { class: { "is-crowded": own.length > 0 && others.length > (board.small ? 1 : 2) } }, others.map((seat) => rival(board, view, seat)));
    // Seats go round the table, so that the next seat is always to a player's right.
    const near = own.length > MOST_IN_A_ROW && !board.small ? Math.ceil(own.length / 2) : own.length;
    const pause = button({ label: board.labels.pause, icon: "pause", "aria-pressed": view.paused, onclick: togglePause });
    const tools = h(".mia-play-tools", null, board.tools({ sound: true }));
    const bar = h(".mia-bar", null, view.shared && atOnce(pause), own.length > 0 && others.length > 0 && rivals, tools);
    // Two rows of hands leave little height, so a bar with no rivals in it goes beside the card.
    const packed = own.length > near && others.length === 0;
    return h(
      ".mia-play-table",
      { class: { "is-paused": view.paused } },
      !packed && bar,
      own.length > near && row(own.slice(near).reverse(), "far"),
      h(".mia-play-band", null, atOnce(centre(board, view, act)), packed && bar),
      track(board, view),
      own.length === 0 ? h(".mia-play-row", null, rivals) : board.small ? column() : row(own.slice(0, near), "near"),
      view.paused && (view.begun || view.shared || own.length > 0) && pausePanel(),
    );
  }

  function before(next, old) {
    if (old?.phase === "right" && next.phase !== "right") {
      flyAway(board.root, board.root.querySelector(".mia-play-card"), `seat-${old.news.seat}`);
    }
    view = next;
    view.seats.forEach((seat, index) => (seat.index = index));
    own = view.seats.filter((seat) => seat.pick);
    for (const held of own.flatMap((seat) => seat.pick.hand)) held.svg = view.art[held.code];
    clearInterval(counting);
    const timers = [view.timer, view.extra_time?.timer, ...own.map((seat) => seat.wait)];
    if (timers.some((timer) => timer?.running)) {
      counting = setInterval(() => {
        if (!timers.some(secondsLeft)) clearInterval(counting);
        board.redraw();
      }, COUNTDOWN_MS);
    }
    document.addEventListener("visibilitychange", pauseIfHidden);
  }

  function after(_, old) {
    if (!old || old.beat === view.beat) return;
    if (view.phase === "right" || view.phase === "wrong") chime(view.phase);
    else if (view.working && !view.calm) chime("bell");
    else if (view.round !== old.round) chime("tap");
  }

  function key(event) {
    const pressed = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const onButton = event.target.matches("button");
    const named = own.find((seat) => keyOf(seat) === pressed);
    const busy = view.working?.own ? view.seats[view.working.seat] : own.length === 1 && own[0];
    const confirms = !onButton && (pressed === "Enter" || pressed === " ");
    if (event.repeat) return false;
    if (pressed === "Escape" && view.shared) togglePause();
    else if (view.paused) return confirms && (view.shared || own.length > 0) && (togglePause() ?? true);
    else if (named) act(event.shiftKey ? "pass" : "shout", named);
    else if (view.phase !== "open" && !view.working && (confirms || pressed === "ArrowRight" || pressed === "PageDown")) {
      board.send({ type: "next", beat: view.beat });
    } else return Boolean(busy) && keyInHand(busy, confirms ? " " : pressed);
    return true;
  }

  function keyInHand(seat, pressed) {
    const digit = /^[1-9]$/.test(pressed) && Number(pressed);
    if (pressed === " ") act("shout", seat);
    else if (pressed === "0") act("pass", seat);
    else if (pressed in SIGN_KEYS) act("tap", seat, { sign: SIGN_KEYS[pressed] });
    else if (digit && view.working?.own && seat.pick.needs_wild) act("tap", seat, { wild: digit });
    else if (digit && digit <= seat.cards) act("tap", seat, { card: digit - 1 });
    else return false;
    return true;
  }

  function leave() {
    clearInterval(counting);
    document.removeEventListener("visibilitychange", pauseIfHidden);
  }

  return { draw, before, after, key, leave };
}
