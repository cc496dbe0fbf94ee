// A report's dates, the term reports with their comments, and the files of a report.
/** @import { PupilLine, ReportsTabView } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<ReportsTabView>} Desk */
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

const CALENDAR_ICON = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
const PAUSE_MS = 800;
const NO_DATES = { type: "term-dates", first: "", last: "" };

/** @param {Desk} desk */
const chosen = ({ view }) => ({
  pupil: view.pupil,
  first: view.dates.first,
  last: view.dates.last,
});

/**
 * @param {Desk} desk
 * @param {string} paper
 * @param {PupilLine[]} pupils
 */
function openTerm(desk, paper, pupils) {
  const { board, labels } = desk;
  /**
   * What she has typed for these dates, which no reply may overwrite.
   * @type {Map<string, string>}
   */
  const typed = new Map();
  /** @type {Set<string>} */
  const unsaved = new Set();
  let timer = 0;
  /** @type {Record<string, string>} */
  let days = {};
  let wantsPdf = false;

  const saveComments = () => {
    clearTimeout(timer);
    for (const pupil of unsaved)
      board.send({ type: "term-comment", pupil, text: typed.get(pupil) });
    unsaved.clear();
  };
  const useDates = () => {
    saveComments();
    typed.clear();
    board.send({ type: "term-dates", ...chosen(desk), ...days });
  };

  /**
   * @param {"first" | "last"} end
   */
  function dayField(end) {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => {
      days = { ...days, [end]: target.value };
    };
    const props = { value: desk.view.dates[end], placeholder: labels[`${end}_example`], oninput };
    // At once, since a comment belongs to the dates that it was written under.
    return desk.field(labels[`${end}_day`], desk.input(end, { ...props, onchange: useDates }));
  }

  /** @param {PupilLine} pupil */
  function comment({ id, name, picture }) {
    /** @param {{ target: HTMLTextAreaElement }} event */
    const oninput = ({ target }) => {
      typed.set(id, target.value);
      unsaved.add(id);
      clearTimeout(timer);
      timer = setTimeout(saveComments, PAUSE_MS);
    };
    return h(
      "label.mia-term-comment",
      { key: id },
      h("span", null, desk.face(picture), name),
      h("textarea.mia-input", {
        rows: pupils.length > 1 ? 3 : 6,
        dir: "auto",
        maxlength: desk.view.longest.comment,
        value: typed.get(id) ?? desk.view.comments[id] ?? "",
        oninput,
        onchange: saveComments,
      }),
    );
  }

  // The file is asked for by another road, so it waits until the comments have been answered.
  function makePdf() {
    wantsPdf = board.root.hasAttribute("data-busy");
    if (wantsPdf) return setTimeout(makePdf, 100);
    const asked = { kind: "term", class: desk.view.class.id, paper, ...chosen(desk), ...days };
    desk.post("download", JSON.stringify(asked));
  }

  function pdf() {
    if (wantsPdf) return;
    saveComments();
    makePdf();
  }

  desk.open(() =>
    desk.dialog(
      labels.term,
      desk.form(
        useDates,
        desk.row(dayField("first"), dayField("last")),
        desk.row(
          desk.action(labels.show_dates, CALENDAR_ICON, null, { type: "submit" }),
          desk.action(labels.term_pdf, "save", pdf, { tone: "green", disabled: desk.working }),
          h("b", { role: "status" }, desk.view.dates.text),
        ),
      ),
      desk.note(labels.about_term),
      pupils.map(comment),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {string} paper
 */
export function termButton(desk, paper) {
  const pupils = [...(desk.view.report?.pupils ?? [])];
  pupils.sort((one, other) => one.name.localeCompare(other.name, desk.board.lang));
  return desk.action(desk.labels.term, CALENDAR_ICON, () => openTerm(desk, paper, pupils));
}

/** @param {Desk} desk */
export function datesBanner(desk) {
  const { text } = desk.view.dates;
  const clear = desk.action(desk.labels.all_dates, "close", () => desk.board.send(NO_DATES));
  return text && h(".mia-desk-banner", null, icon(CALENDAR_ICON), h("p", null, text), clear);
}

/**
 * @param {Desk} desk
 * @param {string} paper
 */
export function downloadsButton(desk, paper) {
  const { labels } = desk;
  const { pupil } = desk.view;
  const draw = () =>
    desk.dialog(
      labels.downloads,
      desk.row(
        ["xlsx", "csv"].map((kind) => desk.fetchButton(labels[kind], { kind, ...chosen(desk) })),
        pupil && desk.fetchButton(labels.letter_home, { kind: "letters", pupil, paper }),
      ),
    );
  return desk.action(labels.downloads, "save", () => desk.open(draw));
}
