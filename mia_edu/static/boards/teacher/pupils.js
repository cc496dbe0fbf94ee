// The class list, and making a new class.
import { h } from "../../kit/dom.js";
import { upload } from "../../kit/files.js";
import { icon } from "../../kit/icons.js";
import { avatar } from "../../parts/avatars.js";
import { ICONS } from "./desk.js";
import { restoreButton } from "./files.js";
import { addClass } from "./handing.js";
import { loadedFiles } from "./loading.js";
import { adjustButton } from "./needs.js";

// With no `title`, it asks for the name of a new class.
function listForm(desk, title) {
  const { board, labels } = desk;
  const fromFile = ({ target }) => {
    const { form } = target.closest("button");
    if (!form.reportValidity()) return;
    const name = title ?? form.elements.title.value;
    const instead = (file) => /\.json$/i.test(file.name) && addClass(desk, name, file);
    upload(board, { type: "list-read", title: name, new: !title }, ".csv,.tsv,.txt,.xlsx,.xls,.ods,.html,.htm,.json", { instead });
    desk.closeWhenDone();
  };
  return desk.form(
    (typed) => desk.finish({ type: typed.text.trim() ? "list-read" : "pupils-import", title, new: !title, ...typed }),
    !title && desk.field(labels.class_name, desk.input("title", { required: true, placeholder: labels.class_example, "data-focus": true })),
    desk.field(labels.names, h("textarea.mia-input", { name: "text", rows: 7, placeholder: labels.names_example, spellcheck: "false" })),
    desk.row(
      desk.action(title ? labels.add_names : labels.create, "check", null, { tone: "green", type: "submit" }),
      desk.action(labels.from_file, "open", fromFile),
    ),
    !title && desk.note(labels.handed_on_help),
  );
}

export const listSheet = (desk, title) => desk.dialog(title ? desk.labels.add_list : desk.labels.new_class, listForm(desk, title));

export function welcome(desk) {
  const { labels, view } = desk;
  const faces = h(".mia-roll-parade", null, Object.keys(view.faces).slice(0, 7).map(desk.face));
  return h(".mia-roll-welcome", null, faces, desk.panel(labels.welcome, desk.note(labels.welcome_help), listForm(desk)), restoreButton(desk));
}

function nameSheet(desk, title, label, value, action) {
  const save = desk.action(desk.labels.save, "check", null, { tone: "green", type: "submit" });
  const input = desk.input("name", { value, required: true, "data-focus": true });
  return desk.dialog(title, desk.form(({ name }) => desk.finish(action(name)), desk.field(label, input), desk.row(save)));
}

function secret(desk, pupil) {
  return h("span.mia-roll-secret", null, pupil.password.map((picture) => avatar(desk.view.faces[picture])));
}

function pupilSheet(desk, id) {
  const { board, labels, view } = desk;
  const pupil = view.pupils?.find((each) => each.id === id);
  if (!pupil) return null;
  const classes = view.classes.map((each) => h("option", { value: each.id }, each.name));
  const named = [...new Set(view.pupils.flatMap((each) => each.groups))].sort();
  const tick = (name, at) => h("label", { key: name }, h("input", { type: "checkbox", name: `in-${at}`, checked: pupil.groups.includes(name) }), name);
  const animal = ({ picture, label }) =>
    h("label", { key: picture, title: label }, h("input", { type: "radio", name: "picture", value: picture, "aria-label": label, checked: picture === pupil.picture }), desk.face(picture));
  const erase = () => desk.confirm(`${labels.delete}: ${pupil.label}`, labels.delete_warning, labels.delete, () => desk.finish({ type: "pupils-delete", pupil: id }));
  return desk.dialog(
    pupil.label,
    desk.form(
      ({ name, group, picture, ...typed }) => desk.finish({ type: "pupils-edit", pupil: id, name, group, picture, class: typed.class, groups: named.filter((_, at) => `in-${at}` in typed) }),
      desk.row(
        desk.field(labels.name, desk.input("name", { value: pupil.name, required: true })),
        desk.field(named.length ? labels.new_group : labels.group, desk.input("group")),
        desk.field(labels.class, h("select.mia-input", { name: "class", value: view.class.id }, classes)),
      ),
      h(
        "details.mia-roll-animal",
        null,
        h("summary", null, labels.its_animal, desk.face(pupil.picture)),
        h(".mia-roll-animals", { role: "radiogroup", "aria-label": labels.its_animal }, Object.values(view.faces).map(animal)),
      ),
      named.length > 0 && h(".mia-roll-groups", { role: "group", "aria-label": labels.its_groups }, h("b", null, labels.its_groups), named.map(tick)),
      desk.row(desk.action(labels.save, "check", null, { tone: "green", type: "submit" })),
    ),
    h(
      ".mia-roll-part",
      null,
      pupil.password.length
        ? [secret(desk, pupil), desk.action(labels.reset, "again", () => board.send({ type: "pupils-reset", pupil: id }))]
        : desk.note(labels.no_password),
    ),
    h(
      ".mia-roll-part",
      null,
      adjustButton(desk, [{ ...pupil, name: pupil.label }], false),
      desk.fetchButton(labels.export, { kind: "progress", pupil: id }),
      desk.action(labels.load_progress, "open", () => upload(board, { type: "files-load", pupil: id }, ".json")),
      desk.action(labels.delete, ICONS.bin, erase),
    ),
    loadedFiles(desk, view.files.filter((file) => file.pupil === id)),
  );
}

export function createPupils(desk) {
  let secretsShown = false;

  function tile(pupil) {
    const { labels } = desk;
    const password = !pupil.password.length ? labels.no_password : secretsShown ? secret(desk, pupil) : labels.has_password;
    return h(
      "button.mia-roll-pupil",
      { key: pupil.id, type: "button", onclick: () => desk.open(() => pupilSheet(desk, pupil.id)) },
      desk.face(pupil.picture),
      h("span", null, h("b", null, pupil.label), h("small", null, pupil.group && `${pupil.group} · `, password)),
      icon(ICONS.pencil),
    );
  }

  return () => {
    const { board, labels, view } = desk;
    const { id, name } = view.class;
    const toggle = () => {
      secretsShown = !secretsShown;
      board.redraw();
    };
    const add = () => nameSheet(desk, labels.add_one, labels.name, "", (typed) => ({ type: "pupils-add", name: typed }));
    const rename = () => nameSheet(desk, labels.rename_class, labels.class_name, name, (title) => ({ type: "pupils-title", title }));
    const erase = () => desk.confirm(`${labels.delete_class}: ${name}`, labels.delete_class_warning, labels.delete, () => desk.finish({ type: "pupils-delete-class", class: id }));
    const reset = () => desk.confirm(labels.reset_all, labels.reset_all_warning, labels.reset_all, () => desk.finish({ type: "pupils-reset" }));
    return [
      desk.row(
        desk.action(labels.add_list, "plus", () => desk.open(() => listSheet(desk, name)), { tone: "green" }),
        desk.action(labels.add_one, "person", () => desk.open(add)),
        h(".mia-spacer"),
        desk.action(labels.passwords, "eye", toggle, { "aria-pressed": secretsShown }),
      ),
      view.pupils.length ? h(".mia-roll", null, view.pupils.map(tile)) : desk.note(labels.no_pupils),
      h(
        ".mia-roll-part",
        null,
        desk.action(labels.rename_class, ICONS.pencil, () => desk.open(rename)),
        desk.action(labels.reset_all, "again", reset),
        desk.action(labels.delete_class, ICONS.bin, erase),
      ),
    ];
  };
}
