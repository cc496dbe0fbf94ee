// After the game: the podium, and each child's facts.
import { chime } from "../../../static/kit/audio.js";
import { button, card, sheet } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";
import { celebrate } from "../../../static/kit/motion.js";
import { paged } from "../../../static/kit/paging.js";
import { avatar } from "../../../static/parts/avatars.js";
import { createExplanation } from "../../../static/parts/explanation.js";

const ICONS = { found: "star", missed: "eye", wrong: "hint" };

export function createReview(board) {
  const explanation = createExplanation(board);
  const study = (play) => board.send({ type: "study", play });
  let childShown = 0;
  let listShown = 0;

  function show(child, list) {
    [childShown, listShown] = [child, list];
    board.redraw();
  }

  function podium(places) {
    const step = (place, index) =>
      h(
        "li.mia-play-place",
        { style: { "--rank": place.rank, order: index % 2 ? -index : index }, class: { "is-first": place.rank === 1 } },
        place.rank === 1 && icon("crown"),
        avatar(place),
        h("span.mia-play-place-name", null, place.name),
        h(".mia-play-step", null, place.score),
      );
    return h("ol.mia-play-podium", { "aria-label": board.labels.podium, style: { "--places": Math.max(2.6, places.length) } }, places.map(step));
  }

  function facts(children) {
    const child = children[childShown] ?? children[0];
    const list = child.lists[listShown];
    const chip = (fact) =>
      h(
        "button.mia-play-fact",
        { key: fact.play, type: "button", class: { "is-sum": fact.sum }, onclick: () => study(fact.play) },
        fact.card && card(fact.card),
        fact.equation,
      );
    const face = (other, index) =>
      avatar({ ...other, label: other.name }, { "aria-pressed": other === child, onclick: () => show(index, listShown) });
    const tab = ({ outcome, label, count }, index) =>
      button({ label: `${label}: ${count}`, icon: ICONS[outcome], text: true, tone: "paper", "aria-pressed": index === listShown, onclick: () => show(childShown, index) });
    return h(
      "section.mia-play-facts.mia-paper",
      null,
      h(".mia-play-children", null, children.length > 1 ? children.map(face) : avatar(child), h("h3.mia-title", null, child.name)),
      h(".mia-play-tabs", null, child.lists.map(tab)),
      h(".mia-play-chips", { style: { "--facts": list.facts.length * (list.outcome === "found" ? 1 : 1.6) } }, list.facts.length ? paged(board, `facts ${childShown} ${listShown}`, list.facts.map(chip), board.small ? 6 : 15) : h("p.mia-title", null, list.none)),
    );
  }

  function draw(view) {
    const { labels } = board;
    const action = (type, label, name, more) => button({ label, icon: name, onclick: () => board.send({ type }), ...more });
    return [
      h(".mia-bar", null, h("h2.mia-play-winner", null, view.title), board.tools({ sound: true })),
      h(
        ".mia-play-review",
        null,
        h(
          ".mia-play-results",
          null,
          podium(view.podium),
          view.shared &&
            h(
              ".mia-play-after",
              null,
              action("start", labels.play_again, "again", { text: true, tone: "gold", "data-focus": true }),
              action("stepper", labels.stepper, "steps", { text: !board.small }),
              view.can_set_up && action("set-up", labels.set_up, "settings"),
            ),
        ),
        view.children.length > 0 && facts(view.children),
      ),
      view.study && sheet(board, { title: labels.study, onclose: () => study(null) }, h(".mia-play-study", null, explanation.draw(view.study))),
    ];
  }

  function after(_, old) {
    if (old?.screen !== "table") return;
    show(0, 0);
    chime("win");
    celebrate(board.root);
  }

  return { draw, after };
}
