// The teacher's dated notes about one child.
/** @import { NoteLine, ReportsTabView } from "../../views.d.ts" */
/** @import { Child } from "../../kit/board.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<ReportsTabView>} Desk */
import { h } from "../../kit/dom.js";
import { ICONS } from "./desk.js";

/**
 * @param {NoteLine} note
 * @param {Child} [beside]
 */
const line = ({ id, heading, text }, beside) =>
  h(".mia-note", { key: id }, h("p", { dir: "auto" }, h("small", null, heading), text), beside);

/** @param {Desk} desk */
export function notesButton(desk) {
  const { labels } = desk;
  const { pupil } = desk.view;

  /** @param {NoteLine} note */
  function removable(note) {
    const remove = () => desk.finish({ type: "term-remove", pupil, note: note.id });
    const ask = () => desk.confirm(labels.remove_note, note.text, labels.delete, remove);
    return line(note, desk.action(labels.remove_note, ICONS.bin, ask, { text: false }));
  }

  const draw = () =>
    desk.dialog(
      labels.notes,
      desk.form(
        (typed) => desk.finish({ type: "term-note", pupil, ...typed }),
        desk.field(
          labels.note_text,
          h("textarea.mia-input", { name: "text", rows: 3, required: true, "data-focus": true }),
        ),
        desk.field(labels.note_day, desk.input("day", { placeholder: labels.today })),
        desk.row(desk.action(labels.add_note, "plus", null, { tone: "green", type: "submit" })),
      ),
      desk.view.notes.map(removable),
    );
  return desk.action(labels.notes, ICONS.pencil, () => desk.open(draw));
}

/** @param {Desk} desk */
export function notesPanel(desk) {
  const lines = desk.view.notes.map((note) => line(note));
  return lines.length > 0 && desk.panel(desk.labels.notes, lines);
}
