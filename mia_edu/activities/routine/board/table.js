// One step of a routine, laid out on the table.
/** @import { Board } from "../../../static/kit/board.d.ts" */
/** @import { Action, RoutineTable, RoutineWay, View } from "../views.d.ts" */
import { button } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { cardLine, sign } from "../../../static/parts/card_line.js";
import { said, shown } from "./reason.js";

const THINKING_DOTS = 10;

/** @param {string} text */
const sentencesOf = (text) => text.match(/[^.?]+[.?]?/g) ?? [];

/**
 * @param {Board<View, Action>} board
 * @param {string} kind
 * @param {RoutineTable} table
 * @param {(way: number) => void} askName
 */
export function drawTable(board, kind, table, askName) {
  const { labels } = board;
  const { lines, prompt, reason, ways, story, is_true } = table;
  const uncover = () => board.send({ type: "uncover" });
  /** @param {MouseEvent & { target: Element }} event */
  const onclick = ({ target }) => target.closest(".is-hidden") && uncover();

  function string() {
    const rows = Array.from({ length: table.count }, (_, place) => {
      const line = lines[place];
      const state = { "is-now": place === table.index, "is-helping": line?.helps };
      return line ? cardLine(line, { key: place, class: state, onclick }) : h("i", null);
    });
    const style = { "--rows": table.count, "--half": Math.ceil(table.count / 2) };
    return h(".mia-routine-string", { style }, rows);
  }

  /** @param {boolean} truth */
  const verdict = (truth) => [sign(truth ? "=" : "≠"), truth ? labels.true : labels.false];

  /** @param {boolean} truth */
  const vote = (truth) =>
    h(
      "button.mia-routine-verdict",
      { type: "button", "data-true": `${truth}`, onclick: uncover },
      verdict(truth),
    );

  const thinking = () =>
    h(
      ".mia-routine-thinking",
      null,
      Array.from({ length: THINKING_DOTS }, (_, place) => h("i", { style: { "--place": place } })),
    );

  /**
   * @param {RoutineWay} each
   * @param {number} way
   */
  function wayCard({ title, name, reason: steps }, way) {
    const turn = () => board.send({ type: "turn", way });
    const named = {
      label: name || labels.whose,
      icon: "person",
      text: true,
      tone: name ? "gold" : "paper",
      class: { "is-long": name.length > 12 },
    };
    return h(
      ".mia-routine-way",
      { key: way, class: { "is-turned": steps, "is-latest": way === table.latest } },
      h(
        "button.mia-routine-back",
        { type: "button", onclick: turn },
        h("span", null, title),
        name && h("b", null, name),
      ),
      steps &&
        h(
          "section.mia-routine-face.mia-paper",
          null,
          h(
            ".mia-routine-whose",
            null,
            button({ ...named, onclick: () => askName(way) }),
            h("h3", null, title),
          ),
          shown(steps),
        ),
    );
  }

  const parts = [
    kind === "string"
      ? string()
      : lines.map((line) => cardLine(line, { key: table.index, onclick })),
    prompt && h(".mia-routine-prompt", null, said(sentencesOf(prompt))),
    kind === "talk" && !ways && thinking(),
    ways && h(".mia-routine-ways", null, ways.map(wayCard)),
    kind === "true-or-false" && !reason && h(".mia-routine-votes", null, vote(true), vote(false)),
    story &&
      h(
        ".mia-routine-story.mia-paper",
        null,
        said(sentencesOf(story)),
        board.speakButton(story, { tone: "gold" }),
      ),
    reason &&
      h(
        ".mia-routine-reason.mia-paper",
        { key: `${table.index} ${story ? Math.min(table.step, 1) : 0}` },
        is_true !== undefined &&
          h("p.mia-routine-verdict", { "data-true": `${is_true}` }, verdict(is_true)),
        shown(reason),
      ),
  ];
  const state = { "has-lines": lines.length, "has-turned": table.latest !== undefined };
  return h(
    ".mia-routine-table",
    null,
    h(".mia-routine-laid", { "data-kind": kind, class: state }, parts),
  );
}
