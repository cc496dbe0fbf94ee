// Explanations, hints and diagnoses. Each is a sheet of paper that fills the box it is put in and
// sizes its own contents, so give that box a width and a height (a grid cell or flex item will do).
//
//   const panel = createExplanation(board);      once, in mount()
//   panel.draw(explanation, { onclose })         Explanation.to_json(); a new one starts at step 1
//   panel.advance(), panel.retreat()             one step; false if there was none to take
//   heading(question, answer)                    "8 + 5 = ?" alone, its blank open or filled
//   briefExplanation(board, explanation)         Explanation.to_json(brief=True); whole, no steps
//   hintPanel(board, hint)                       Explanation.hint(); a model to move, which gives no answer away
//   diagnosisPanel(board, diagnosis)             diagnose(...).to_json(), diagnose_result(...).to_json()
//   noPlayPanel(board, noPlay)                   why_no_play(...).to_json()
//
// All take { onclose, actions } last: a close button, and more buttons to go beside it.
// The full panel also takes { answered }, which shows the result from its first step.
// The full panel needs about 340 x 340 px or 640 x 220 px; a diagnosis or no-play, 300 x 220 px
// or 560 x 130 px; the others, 300 x 160 px or 480 x 100 px.
import { button, card } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { equationsIn, picture, sentence } from "./picture.js";

// More sums, or a list with more letters, would squeeze the picture.
const MOST_SUMS = 3;
const LONGEST_LIST = 220;

function paper(kind, key, ...content) {
  const body = h(`.mia-explain-body.is-${kind}`, null, content);
  return h(`section.mia-explain.mia-paper.is-${kind}`, { key }, h(".mia-explain-frame", null, body));
}

function tools(board, spoken, { onclose, actions } = {}, toMove) {
  const onclick = () => board.withModels((models) => models.open(toMove));
  return h(
    ".mia-explain-tools",
    null,
    board.speakButton(spoken, { tone: "paper" }),
    toMove && button({ label: board.labels.move_it, icon: "hand", tone: "gold", onclick }),
    actions,
    onclose && button({ label: board.labels.close, icon: "close", tone: "paper", onclick: onclose }),
  );
}

// The equations on the way to the answer.
function working(sentences, { equation }) {
  const steps = equationsIn(sentences).filter((sum) => sum !== equation && !sum.includes("?"));
  return [...new Set(steps)].map((sum) => h("b.mia-sum", { key: sum }, sum));
}

// The question, with its blank left open or filled by the answer.
export function heading(question, answer) {
  const [before, after] = question.split("?");
  const blank = h("span.mia-explain-blank", { class: { "is-filled": answer != null } }, answer ?? "?");
  return h("p.mia-explain-heading", null, before, blank, after);
}

export function createExplanation(board) {
  let shown, way, step;
  const lastStep = () => shown.strategies[way].steps.length - 1;

  function go(toWay, toStep) {
    [way, step] = [toWay, toStep];
    board.recall.set("explanation", { question: shown.question, way, step });
    board.redraw();
    return true;
  }
  // The stepper's clicker may ask after the panel has gone from the screen.
  const onScreen = () => Boolean(shown && board.root.querySelector(".mia-explain.is-full"));
  const advance = () => onScreen() && step < lastStep() && go(way, step + 1);
  const retreat = () => onScreen() && step > 0 && go(way, step - 1);

  function draw(explanation, options) {
    const left = !shown && board.recall.get("explanation");
    if (left?.question === explanation.question) ({ way, step } = left);
    else if (explanation.question !== shown?.question || !onScreen()) [way, step] = [0, 0];
    else {
      // A strategy that is now worked another way starts again, in view.
      const redone = explanation.strategies.findIndex(({ title, svg }, index) => title === shown.strategies[index]?.title && svg !== shown.strategies[index].svg);
      if (redone >= 0) [way, step] = [redone, 0];
    }
    shown = explanation;
    way = Math.min(way, explanation.strategies.length - 1);
    const { name, steps, svg } = explanation.strategies[way];
    step = Math.min(step, lastStep());
    const done = step >= lastStep();
    const { labels } = board;
    const line = (text, index) =>
      h("li", { class: { "is-now": index === step, "is-later": index > step } }, h("span", null, sentence(text)));
    const tab = ({ title }, index) =>
      button({ key: index, label: title, tone: "paper", "aria-pressed": index === way, onclick: () => go(index, 0) });
    return paper(
      "full",
      "full",
      heading(explanation.question, done || options?.answered ? explanation.result : null),
      h(".mia-explain-trail", { "aria-hidden": true }, working(steps.slice(0, step), explanation).slice(-MOST_SUMS)),
      tools(board, steps[step], options, { question: explanation.question, strategy: name }),
      picture(svg, { key: `${explanation.question} ${name}`, step, onclick: advance }),
      h("ol.mia-explain-steps", { class: { "is-long": steps.join("").length > LONGEST_LIST || steps.length > 5 } }, steps.map(line)),
      h(".mia-unseen", { role: "status" }, steps[step]),
      h(
        ".mia-explain-foot",
        null,
        h(".mia-explain-ways", { role: "group", "aria-label": labels.strategies }, explanation.strategies.map(tab)),
        h(
          ".mia-explain-family",
          { role: "group", "aria-label": labels.family, class: { "is-later": !done } },
          explanation.family.map((equation) => h("span", null, equation)),
        ),
        button({
          label: done ? labels.again : labels.next_step,
          icon: done ? "again" : "next",
          tone: done ? "paper" : "green",
          onclick: () => go(way, done ? 0 : step + 1),
        }),
      ),
    );
  }

  return { draw, advance, retreat };
}

export function briefExplanation(board, explanation, options) {
  const [{ name, title, steps, svg }] = explanation.strategies;
  const sums = working(steps, explanation);
  return paper(
    "brief",
    explanation.question,
    picture(svg),
    h(
      ".mia-explain-words",
      null,
      heading(explanation.question, explanation.result),
      h("p.mia-explain-gist", null, h("span", null, title), sums.length <= MOST_SUMS && sums),
    ),
    tools(board, steps.join(" "), options, { question: explanation.question, strategy: name }),
  );
}

export function hintPanel(board, hint, options) {
  const { question } = hint;
  const live = board.withModels((models) => models.hint(question));
  const told = live?.sentence || hint.sentence;
  return paper(
    "hint",
    question,
    live?.scene ?? picture(hint.svg),
    h(".mia-explain-words", null, heading(question), h("p", null, told)),
    tools(board, `${question}. ${told}`, options, { question, hint: true }),
  );
}

export function diagnosisPanel(board, diagnosis, options) {
  const { sides, sentences, svg, slip } = diagnosis;
  const side = ({ label, sum }) => h("p.mia-explain-side", null, h("small", null, label), h("span", null, sum));
  return paper(
    "diagnosis",
    sentences.join(),
    picture(svg),
    h(
      ".mia-explain-words",
      null,
      h(".mia-explain-sides", null, sides.map(side)),
      h("p", null, sentence(slip ? sentences.slice(-1)[0] : sentences.join(" "))),
    ),
    tools(board, sentences.join(" "), options),
  );
}

export function noPlayPanel(board, noPlay, options) {
  const partners = (numbers) =>
    h(".mia-explain-partners", null, numbers.length ? numbers.map((n) => h("span", null, n)) : h("i"));
  const row = ({ question, sum }, index) => [
    h("span.mia-explain-option", { class: { "is-sum": sum } }, question),
    noPlay.needs.map((need) => partners(need.partners[index])),
  ];
  return paper(
    "no-play",
    noPlay.say,
    h("p.mia-explain-title", null, noPlay.title),
    tools(board, noPlay.say, options),
    h(
      ".mia-explain-needs",
      { role: "img", "aria-label": noPlay.say },
      h(".mia-explain-grid", { style: { "--cards": noPlay.needs.length } }, h("span"), noPlay.needs.map((need) => card(need)), noPlay.options.map(row)),
    ),
  );
}
