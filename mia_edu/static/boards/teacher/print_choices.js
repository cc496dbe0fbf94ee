// The print tab's choices: the skill or lesson of the worksheets, and the language of the letters.
/** @import { RosterTabView } from "../../views.d.ts" */
/** @import { Child } from "../../kit/board.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<RosterTabView>} Desk */
import { h } from "../../kit/dom.js";

export const LETTER_ICON = "M3 6h18v12H3zM3 7l9 7 9-7";
// Lessons are in the same list as the skills, under values that begin with this.
const LESSON = "lesson/";
export const chosen = { skill: "", signs: "", language: "" };

/**
 * @param {Desk} desk
 * @param {keyof typeof chosen} name
 * @param {string} usual
 * @param {Child} options
 */
function select(desk, name, usual, options) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => {
    chosen[name] = target.value;
    desk.board.redraw();
  };
  const first = h("option", { value: "" }, usual);
  return h("select.mia-input", { value: chosen[name], onchange }, first, options);
}

/** What the worksheets are to be on, as the server takes it. */
export function worksheetsAsked() {
  const { skill, signs } = chosen;
  return skill.startsWith(LESSON) ? { lesson: skill.slice(LESSON.length) } : { skill, signs };
}

/** @param {Desk} desk */
export function skillChoice(desk) {
  const stages = desk.view.skills.map(({ title, options }) =>
    h(
      "optgroup",
      { label: title },
      options.map(({ value, label }) => h("option", { value }, label)),
    ),
  );
  const { labels } = desk;
  const signs = ["sums", "differences"].map((value) =>
    h("option", { value }, labels[`only_${value}`]),
  );
  const sheets = desk.view.lessons.map(({ name, title }) =>
    h("option", { value: LESSON + name }, title),
  );
  const lessons = sheets.length > 0 && h("optgroup", { label: labels.lesson_sheets }, sheets);
  const { lesson, skill } = worksheetsAsked();
  return [
    desk.field(labels.sheet_skill, select(desk, "skill", labels.by_need, [stages, lessons])),
    lesson && desk.note(labels.about_lesson_sheets),
    skill && desk.field(labels.sheet_signs, select(desk, "signs", labels.both_signs, signs)),
  ];
}

/** @param {Desk} desk */
export function languageChoice(desk) {
  const { labels, view } = desk;
  const others = view.languages.map(({ code, name }) => h("option", { value: code }, name));
  return desk.field(labels.letter_language, select(desk, "language", labels.this_language, others));
}
