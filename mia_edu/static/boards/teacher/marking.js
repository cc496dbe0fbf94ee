// Marking a pile of printed sheets: a tap for each mistake, and one for each child.
/** @import { MarkingView, PileLine, RosterTabView, SheetQuestion, SheetToMark } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<RosterTabView>} Desk */
import { sheet } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { createDrafts } from "./mark_drafts.js";

const [RIGHT, WRONG, BLANK] = "rw-";
/** @type {Record<string, { name: string, picture: string, next: string }>} */
const MARKS = {
  [RIGHT]: { name: "right", picture: "check", next: WRONG },
  [WRONG]: { name: "wrong", picture: "close", next: BLANK },
  [BLANK]: { name: "blank", picture: "minus", next: RIGHT },
};

/** @param {SheetToMark} each */
const keyOf = ({ id, code }) => `${id} ${code}`;

/** @param {Desk} desk */
export function createMarking(desk) {
  const { board } = desk;
  // Her taps on each sheet, until the server has the same. Nothing counts before she saves it.
  const drafts = createDrafts();
  /** Those that she has saved since the pile was opened. @type {Set<string>} */
  const sent = new Set();
  let openCode = "";
  let current = "";
  let day = "";
  let findingEnd = false;

  /** @param {MarkingView | null | undefined} view */
  function update(view) {
    for (const each of view?.sheets ?? []) {
      if (drafts.get(each)?.marks === each.marks) drafts.set(each, null);
    }
    if ((view?.code ?? "") === openCode) return;
    openCode = view?.code ?? "";
    sent.clear();
    const its = view?.sheets.filter(({ code }) => code === openCode) ?? [];
    const first =
      view?.sheets.find(drafts.get) ?? its.find(({ marks }) => marks === null) ?? its[0];
    // The day of a pile that is half marked goes for the rest of it.
    day = view?.sheets.find((each) => each.day)?.day ?? "";
    turnTo(first);
  }

  /** @param {SheetToMark | undefined} each */
  function turnTo(each) {
    current = each ? keyOf(each) : "";
    findingEnd = false;
    day = (each && drafts.get(each)?.day) || each?.day || day;
  }

  /** @param {SheetToMark} each */
  const marksOf = (each) =>
    drafts.get(each)?.marks || each.marks || RIGHT.repeat(each.questions.length);

  /**
   * @param {MarkingView} view
   * @param {SheetToMark} each
   * @param {string | null} marks
   */
  function save({ sheets }, each, marks) {
    board.send({ type: "marks-save", code: each.code, pupil: each.id, marks, day });
    if (marks === null) {
      drafts.set(each, null);
      sent.delete(keyOf(each));
    } else {
      drafts.set(each, marks === each.marks ? null : { marks, day });
      sent.add(keyOf(each));
      const at = sheets.indexOf(each);
      const after = [...sheets.slice(at + 1), ...sheets.slice(0, at)];
      const left = after.filter((other) => other.marks === null || drafts.get(other));
      turnTo(left.find((other) => !sent.has(keyOf(other))));
    }
    board.redraw();
    board.root
      .querySelector(".mia-marking-child[aria-current=true]")
      ?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {SheetToMark} each
   * @param {SheetQuestion} question
   * @param {number} at
   */
  function tile(each, { number, parts: [before, answer, after] }, at) {
    const marks = marksOf(each);
    const { name, picture, next } = MARKS[marks[at]];
    const onclick = () => {
      const rest = findingEnd ? BLANK.repeat(marks.length - at) : next + marks.slice(at + 1);
      drafts.set(each, { marks: marks.slice(0, at) + rest, day });
      findingEnd = false;
      board.redraw();
    };
    const said = board.labels[`mark_${name}`];
    const label = `${number && `${number}) `}${before}${answer}${after}: ${said}`;
    return h(
      `button.mia-mark.is-${name}`,
      {
        key: at,
        type: "button",
        "aria-label": label,
        "data-repeats": true,
        onclick,
      },
      number && h("small", null, `${number})`),
      h("span.mia-mark-sum", null, before, h("b", null, answer), after),
      icon(picture),
    );
  }

  /**
   * @param {MarkingView} view
   * @param {SheetToMark} each
   */
  function paper(view, each) {
    const { labels } = board;
    // As on the paper.
    const inFours = (/** @type {string} */ name) =>
      [4, 8].includes(each.questions.filter(({ row }) => row === name).length);
    const rows = [...new Set(each.questions.map(({ row }) => row))].map((name) =>
      h(
        ".mia-marking-row",
        { key: name, class: { "is-in-fours": inFours(name) } },
        h("small", null, name),
        each.questions.map((question, at) => question.row === name && tile(each, question, at)),
      ),
    );
    const toggleEnd = () => {
      findingEnd = !findingEnd;
      board.redraw();
    };
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      day = target.value;
      const draft = drafts.get(each);
      if (draft) drafts.set(each, { ...draft, day });
    };
    const dayBox = desk.input("day", { value: day, placeholder: labels.today, oninput });
    const unmark = () => save(view, each, null);
    return h(
      ".mia-marking-paper",
      null,
      h(
        ".mia-marking-sheet",
        { key: keyOf(each) },
        h(
          ".mia-marking-whose",
          null,
          desk.face(each.picture),
          h("h3", null, each.name, h("small", null, `${each.code} · ${each.title}`)),
          desk.field(labels.done_on, dayBox),
        ),
        h(
          "p.mia-desk-note",
          { role: "status" },
          findingEnd ? labels.where_stopped : labels.how_to_mark,
        ),
        rows,
      ),
      h(
        ".mia-marking-tools",
        null,
        desk.action(labels.was_absent, null, () => save(view, each, "")),
        desk.action(labels.unfinished, null, toggleEnd, { "aria-pressed": findingEnd }),
        each.marks !== null && desk.action(labels.unmark, "undo", unmark, { text: false }),
        h(".mia-spacer", null),
        desk.action(labels.save_next, "next", () => save(view, each, marksOf(each)), {
          tone: "green",
        }),
      ),
    );
  }

  /** @param {SheetToMark} each */
  function nameButton(each) {
    const key = keyOf(each);
    const onclick = () => {
      turnTo(each);
      board.redraw();
    };
    const isDone = each.marks !== null && !drafts.get(each);
    return h(
      "button.mia-marking-child",
      {
        key,
        type: "button",
        class: { "is-done": isDone },
        "aria-current": key === current,
        onclick,
      },
      desk.face(each.picture),
      h(
        "span",
        null,
        h("b", null, each.name),
        h("small", null, drafts.get(each) ? board.labels.not_saved : each.told),
      ),
    );
  }

  function close() {
    const sheets = desk.view.marking?.sheets ?? [];
    const names = sheets
      .filter((each) => drafts.get(each) && !sent.has(keyOf(each)))
      .map(({ name }) => name);
    board.send({ type: "marks-close" });
    if (names.length)
      board.notify(`${board.labels.not_saved}: ${names.join(", ")}. ${board.labels.drafts_kept}`);
  }

  /** @param {MarkingView} view */
  function pile(view) {
    const { labels } = board;
    const each = view.sheets.find((one) => keyOf(one) === current);
    const unsaved = view.sheets.some(drafts.get);
    const end = h(
      ".mia-marking-paper.is-finished",
      null,
      icon(unsaved ? "clock" : "star"),
      desk.note(unsaved ? labels.not_saved : labels.all_marked),
      !unsaved && desk.action(labels.pile_done, "check", close, { tone: "green" }),
    );
    return h(
      ".mia-marking",
      null,
      h(".mia-marking-names", null, view.sheets.map(nameButton)),
      each ? paper(view, each) : end,
    );
  }

  /** @param {PileLine[]} piles */
  function chooser(piles) {
    const { labels } = board;
    /** @param {PileLine} line */
    const recent = ({ code, title, note }) =>
      h(
        "button.mia-marking-pile",
        { key: code, type: "button", onclick: () => board.send({ type: "marks-open", code }) },
        h("b", null, title),
        h("small", null, note),
      );
    const box = { required: true, autocapitalize: "characters", spellcheck: "false" };
    return [
      desk.form(
        ({ code }) => board.send({ type: "marks-open", code }),
        desk.field(labels.sheet_code, desk.input("code", { ...box, "data-focus": true })),
        desk.row(desk.action(labels.open_sheet, "next", null, { tone: "green", type: "submit" })),
      ),
      piles.length > 0 && [h("h3", null, labels.latest_piles), piles.map(recent)],
    ];
  }

  /** @param {MarkingView} view */
  function draw(view) {
    const title = [board.labels.marking, view.count].filter(Boolean).join(" · ");
    const props = {
      key: Boolean(view.code),
      title,
      class: { "is-marking": view.code },
      onclose: close,
    };
    return sheet(board, props, view.code ? pile(view) : chooser(view.piles));
  }

  return { update, draw };
}
