// One question: what is asked, what to answer with, and a panel that prompts, hints and explains.
import { button } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { createTyping } from "../../../static/parts/digit_pad.js";
import { briefExplanation, diagnosisPanel, hintPanel } from "../../../static/parts/explanation.js";
import { LARGEST, cardRows, numberRows } from "./asking.js";
import { levelPicture, menuButton, star } from "./bits.js";

export function createQuestion(board, panel, clock) {
  const act = (type, more) => board.send({ type, ...more });
  const typing = createTyping(board, (number) => {
    act("answer", { number });
    typing.clear();
  });

  function marks(view) {
    const mark = (unaided, index) => star(unaided ? "gold" : unaided === false ? "silver" : index === view.question ? "now" : "empty");
    return h(".mia-drills-marks", { role: "img", "aria-label": view.place, style: { "--marks": view.marks.length } }, view.marks.map(mark));
  }

  function coach(view) {
    const { text, hint, explanation, brief, example, diagnosis } = view.panel;
    if (explanation) return panel.draw(explanation);
    if (hint) return hintPanel(board, hint);
    if (brief || example) return briefExplanation(board, brief ?? example);
    if (diagnosis) return diagnosisPanel(board, diagnosis);
    return h(
      ".mia-drills-prompt",
      { key: text },
      h("span.mia-drills-owl", { "aria-hidden": true, html: view.coach }),
      h(".mia-drills-bubble.mia-paper", null, h("p", null, text), board.speakButton(view.say, { tone: "paper" })),
    );
  }

  // The one big button: it checks the cards, and then leads on.
  function onward(view) {
    const big = (key, icon, tone, props) =>
      button({ key, label: board.labels[key], icon, tone, class: "mia-drills-go", onclick: () => act(key), ...props });
    if (view.solved) return big("next", "next", "gold", { "data-focus": true });
    return view.pick ? big("check", "check", "green", { disabled: !view.pick.ready }) : h("span.mia-drills-go");
  }

  function draw(view) {
    const [asked, answers] = view.pick ? cardRows(board, view, act, onward(view)) : numberRows(board, view, act, onward(view), typing);
    return [
      h(
        ".mia-bar.mia-drills-bar",
        null,
        menuButton(board, view),
        h("span.mia-drills-rung.mia-paper", { role: "img", "aria-label": view.rung.label, title: view.rung.label }, levelPicture(view.rung)),
        marks(view),
        clock.draw(board.labels.time),
        view.can_hint && button({ label: board.labels.hint, icon: "hint", tone: "gold", class: "mia-drills-hint", disabled: view.solved, onclick: () => act("hint") }),
        board.tools({ sound: true }),
      ),
      h(
        `.mia-drills-table.is-${view.kind}`,
        { class: { "is-solved": view.solved, "is-prompting": Boolean(view.panel.text) && !view.solved } },
        h(".mia-drills-asked", { key: `asked ${view.question}` }, asked),
        h(".mia-drills-answers.mia-tray", { key: `answers ${view.question}` }, answers),
        h(".mia-drills-coach", null, coach(view)),
      ),
    ];
  }

  // A digit picks the card with that number (0 is the 10), or puts it back.
  function pickCard({ key, target }, view) {
    const places = view.pick.hand.flatMap((card, place) => (card.code.slice(-1) === key ? [place] : []));
    if (places.length) act("pick", { card: places.find((place) => !view.pick.hand[place].picked) ?? places[0] });
    else if (key === "+" || key === "-") act("pick", { sign: key });
    else if (key === "=" || (key === "Enter" && target.tagName !== "BUTTON")) act("check");
    else return false;
    board.root.focus({ preventScroll: true });
    return true;
  }

  function key(event, view) {
    if (view.solved) {
      if (event.key !== "Enter" || event.target.tagName === "BUTTON") return false;
      act("next");
      return true;
    }
    if (event.key.toLowerCase() === "h" || event.key === "?") {
      if (view.can_hint) act("hint");
      return true;
    }
    return view.pick ? pickCard(event, view) : typing.key(event.key, view.numbers.length ? Math.max(...view.numbers) : LARGEST);
  }

  function before(view, old) {
    if (view.question !== old?.question || view.solved) typing.clear();
  }

  return { draw, key, before };
}
