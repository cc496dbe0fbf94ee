// Saving one class for a colleague, and adding one of theirs.
/** @import { RosterTabView } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<RosterTabView>} Desk */
import { upload } from "../../kit/files.js";

/**
 * It is posted, since a year's answers are too many for a message.
 * @param {Desk} desk
 * @param {string} name
 * @param {File} file
 */
export function addClass(desk, name, file) {
  desk.post("class", file, { name }).then((said) => {
    if (!said?.class) return;
    desk.close();
    desk.board.send({ type: "go", class: said.class, tab: "pupils" });
    desk.board.notify(said.notice);
  });
  return true;
}

/** @param {Desk} desk */
export function handingButton(desk) {
  const { board, labels } = desk;

  /** @param {Record<string, string>} typed */
  const choose = ({ name }) =>
    upload(board, {}, ".json", {
      instead: (/** @type {File} */ file) => addClass(desk, name, file),
    });

  const draw = () =>
    desk.dialog(
      labels.handing,
      desk.panel(
        desk.view.class.name,
        desk.note(labels.about_save_class),
        desk.row(desk.fetchButton(labels.save_class, { kind: "class" }, { tone: "green" })),
      ),
      desk.panel(
        labels.add_class,
        desk.form(
          choose,
          desk.note(labels.about_add_class),
          desk.field(labels.class_name, desk.input("name", { required: true })),
          desk.row(
            desk.action(labels.choose_file, "open", null, {
              type: "submit",
              disabled: desk.working,
            }),
          ),
        ),
      ),
    );
  return desk.action(labels.handing, "next", () => desk.open(draw));
}
