// The big screen while children join, and the way back to it from a table or the explorer.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { paged } from "../kit/paging.js";
import { avatar } from "../parts/avatars.js";
import { classCode, QR_ICON, qrCode } from "../parts/joining.js";

export function companion(board) {
  const onclick = () => board.send({ type: "class-project" });
  return { button: () => button({ label: board.labels.show_code, icon: QR_ICON, onclick }), draw: () => null };
}

export function mount(board) {
  function draw(view) {
    const { labels } = board;
    const watch = ({ id, title }) => button({ key: id, label: title, icon: "eye", text: true, onclick: () => board.send({ type: "class-project", table: id }) });
    const child = ({ id, name, picture }) => h("span", { key: id }, avatar(view.faces[picture], { "aria-hidden": true }), name);
    return [
      h(".mia-bar", null, h("h1.mia-projector-title", null, `${view.title} · ${labels.title}`), board.tools()),
      h(
        ".mia-projector-ways",
        null,
        qrCode(view, labels.qr),
        h(
          ".mia-projector-words",
          null,
          h("p", null, labels.go_to),
          h("p.mia-projector-address", { style: { "--letters": view.address.length } }, view.address),
          h("p", null, labels.code),
          h("p.mia-projector-code", null, classCode(view)),
        ),
      ),
      view.tables.length > 0 && h(".mia-projector-tables", null, paged(board, "tables", view.tables.map(watch), board.small ? 2 : 8)),
      h(".mia-projector-here.mia-tray", null, h("p", { role: "status" }, view.count), !board.small && h("div", null, view.here.map(child))),
    ];
  }
  return { draw };
}
