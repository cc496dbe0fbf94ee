// After the bell: the score as a sum, the race to the goal and, in the end, the podium.
import { button, card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { avatar } from "../../../static/parts/avatars.js";
import { briefExplanation } from "../../../static/parts/explanation.js";
import { awning, bell, scoreTrack, times } from "../../../static/parts/sweets.js";

const ON_PODIUM = 3;

function lane(entry, target) {
  return h("li", { key: entry.seat }, avatar(entry.face), h("span.mia-market-runner", null, entry.face.name), scoreTrack(entry, target));
}

export function drawScore({ score, stalls, target, shared, seat }, board) {
  const { labels } = board;
  const playing = shared || seat !== null;
  const explained = (topic, explanation) => {
    const more = button({ label: labels.how, icon: "steps", tone: "paper", onclick: () => board.send({ type: "study", topic }) });
    return h(".mia-market-working", { key: topic }, briefExplanation(board, explanation, { actions: playing && more }));
  };
  const fanned = (index) => card(score.card, { "aria-hidden": true, style: { "--turn": index - 4 } });
  const next = () => board.send({ type: "next" });
  return h(
    ".mia-market-score",
    null,
    h(
      ".mia-market-ringer",
      null,
      h(".mia-market-row", null, bell(), avatar(stalls[score.seat].face), h("span.mia-market-gain", null, `+${score.gained}`)),
      h(".mia-market-fan", null, times(9, fanned)),
      h("p.mia-title", null, score.title),
    ),
    h(
      ".mia-market-workings",
      null,
      explained("score", score.sum),
      score.distance ? explained("distance", score.distance) : h("p.mia-market-won.mia-paper", null, icon("crown"), score.outlook),
    ),
    h("ul.mia-market-race", { class: { "is-many": stalls.length > 5 } }, stalls.map((entry) => lane(entry, target))),
    playing &&
      button({
        label: score.ready ? labels.waiting : labels.next,
        icon: score.ready ? "clock" : "next",
        text: true,
        tone: "gold",
        class: "mia-market-next",
        "data-focus": true,
        disabled: score.ready,
        onclick: next,
      }),
  );
}

export function drawPodium({ podium, stalls, shared, target }, board) {
  const { labels } = board;
  const step = ({ seat, place }, index) => {
    const { face, score, points } = stalls[seat];
    return h(
      "li",
      { "aria-label": `${place}. ${face.name}, ${points}`, style: { ...awning(seat), "--place": Math.min(place, ON_PODIUM), order: [2, 1, 3][index] } },
      place === 1 && h("span.mia-market-crown", null, icon("crown")),
      avatar(face),
      h("span.mia-market-runner", null, face.name),
      h(".mia-market-cake", null, h("span.mia-sweets-awning"), h("strong", null, score)),
    );
  };
  const action = (label, name, type, props) => button({ label, icon: name, text: true, onclick: () => board.send({ type }), ...props });
  const rest = podium.places.slice(ON_PODIUM);
  return [
    h("h2.mia-market-winner", null, podium.title),
    h("ol.mia-market-podium", null, podium.places.slice(0, ON_PODIUM).map(step)),
    rest.length > 0 && h("ul.mia-market-race.is-rest", null, rest.map(({ seat }) => lane(stalls[seat], target))),
    shared &&
      h(
        ".mia-market-row.is-actions",
        null,
        action(labels.review, "steps", "review"),
        action(labels.play_again, "play", "play", { tone: "gold", class: "mia-market-big", "data-focus": true }),
        action(labels.new_game, "settings", "new"),
      ),
  ];
}
