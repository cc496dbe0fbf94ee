// What the tabs of the teacher's page share: the view, one open sheet, and a few kinds of element.
import { button, sheet } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { download } from "../../kit/files.js";
import { avatar } from "../../parts/avatars.js";

export const ICONS = {
  chart: "M5 20v-7M12 20V5M19 20V9",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
};

export function createDesk(board) {
  const { root, xsrf } = board.root.closest("main").dataset;
  let drawSheet, doneBefore, nextSheet;

  const desk = {
    board,
    root,
    view: null,
    // Whether a file is being made or sent.
    working: false,
    get labels() {
      return board.labels;
    },
    update(view) {
      desk.view = view;
      if (doneBefore !== undefined && view.done !== doneBefore) [drawSheet, doneBefore, nextSheet] = [nextSheet];
    },

    open(draw) {
      [drawSheet, doneBefore, nextSheet] = [draw];
      board.redraw();
    },
    close: () => desk.open(null),
    sheet: () => drawSheet?.(),
    dialog: (title, ...content) => sheet(board, { key: title, title, onclose: desk.close }, content),
    wideDialog: (title, ...content) => sheet(board, { key: title, title, class: "is-wide", onclose: desk.close }, content),
    // If the server refuses, the sheet stays, with all that was typed in it.
    closeWhenDone() {
      doneBefore = desk.view.done;
    },
    finish(action, thenDraw) {
      nextSheet = thenDraw;
      desk.closeWhenDone();
      board.send(action);
    },
    confirm(title, warning, label, proceed) {
      const yes = button({ label, tone: "green", class: "mia-desk-danger", onclick: proceed });
      desk.open(() => desk.dialog(title, desk.note(warning), desk.row(desk.action(desk.labels.cancel, null, desk.close), yes)));
    },

    action: (label, icon, onclick, props) => button({ label, icon, text: true, tone: "paper", onclick, ...props }),
    note: (text) => h("p.mia-desk-note", null, text),
    row: (...content) => h(".mia-desk-row", null, content),
    panel: (title, ...content) => h("section.mia-desk-panel", null, h("h2", null, title), content),
    field: (label, control) => h("label.mia-desk-field", null, h("span", null, label), control),
    input: (name, props) => h("input.mia-input", { name, maxlength: 100, autocomplete: "off", ...props }),
    face: (picture) => avatar(desk.view.faces[picture], { "aria-hidden": true }),
    // `submit` is given the values of the form's fields, by name.
    form(submit, ...content) {
      const onsubmit = (event) => {
        event.preventDefault();
        submit(Object.fromEntries(new FormData(event.target)));
      };
      return h("form.mia-desk-form", { onsubmit }, content);
    },

    // Opens the projector's window if no screen is showing it yet.
    showProjector(always = false) {
      if (desk.view.projector && !always) return;
      const address = `${root}projector?class=${desk.view.class.id}&lang=${board.lang}`;
      if (!open(address, "mia-projector", "popup,width=1280,height=720")) board.notify(desk.labels.blocked);
    },

    // Resolves to what the server said, if anything.
    async post(path, body, query = {}) {
      desk.working = true;
      board.notify(null);
      const answer = await fetch(`${root}teacher/${path}?${new URLSearchParams({ ...query, lang: board.lang })}`, { method: "POST", body, headers: { "X-XSRFToken": xsrf } }).catch(() => null);
      const name = answer?.headers.get("Content-Disposition")?.split("''")[1];
      const file = name && (await answer.blob().catch(() => null));
      if (file) download({ name: decodeURIComponent(name), text: file, type: file.type });
      const said = file || (await answer?.json().catch(() => null));
      desk.working = false;
      board.notify(said ? said.notice : desk.labels.unreachable);
      return said;
    },
    fetchButton(label, asked, props) {
      const onclick = () => desk.post("download", JSON.stringify({ class: desk.view.class.id, ...asked }));
      return desk.action(label, "save", onclick, { disabled: desk.working, ...props });
    },
  };
  return desk;
}
