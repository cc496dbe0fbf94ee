// Canadá 47: every score as a place on a number line, and the last one as a hop with its sum.
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { avatar } from "../../../static/parts/avatars.js";

export function track(board, view) {
  const goal = view.track;
  if (!goal) return null;
  const at = (score) => Math.min(score, goal) / goal;
  const marks = Array.from({ length: goal + 1 }, (_, n) =>
    h("i", { class: { "is-five": n % 5 === 0, "is-ten": n % 10 === 0 } }, n % 10 === 0 && h("span", null, n)),
  );
  const pawns = view.seats.map((seat, index) => {
    // Pawns on one number fan out a little: enough for each to show, too little to read as another number.
    const tied = view.seats.filter((other) => other.score === seat.score);
    const aside = tied.indexOf(seat) - (tied.length - 1) / 2;
    return avatar(seat, { key: index, class: { "is-own": seat.pick }, style: { "--at": at(seat.score), "--aside": aside } });
  });
  const { hop, seat } = view.news;
  const span = hop && { "--from": at(hop.from), "--at": at(view.seats[seat].score) };
  const scores = view.seats.map(({ label }) => label).join(". ");
  return h(
    ".mia-play-track.mia-tray",
    { role: "img", "aria-label": `${board.labels.track}. ${scores}` },
    h(".mia-play-line", null, h(".mia-play-marks", null, marks), hop && h(".mia-play-hop", { style: span }, h("span", null, hop.sum)), pawns),
    h("span.mia-play-goal", null, icon("crown"), goal),
  );
}
