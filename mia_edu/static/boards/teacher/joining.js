// How pupils get in: the QR code, the address and the class code.
import { choices } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { classCode, qrCode } from "../../parts/joining.js";
import { ICONS } from "./desk.js";

export function joiningCard(desk) {
  const { joining } = desk.view;
  const { labels } = desk;
  const show = () => {
    desk.finish({ type: "live-project" });
    desk.showProjector();
  };
  return h(
    ".mia-desk-joining",
    null,
    qrCode(joining, labels.qr),
    h(
      "div",
      null,
      desk.note(labels.address),
      h("p.mia-desk-address", null, joining.address),
      desk.note(labels.code),
      h("p.mia-desk-code", null, classCode(joining)),
      desk.action(labels.show_joining, ICONS.screen, show, { tone: "gold" }),
    ),
    !joining.reachable && desk.note(labels.unreachable_address),
  );
}

export function joiningSheet(desk) {
  const { board, labels, view } = desk;
  const root = view.roots.find((each) => view.joining.link.startsWith(each));
  const addresses = view.roots.map((value) => ({ value, label: new URL(value).hostname }));
  const renew = () => desk.confirm(labels.new_code, labels.new_code_warning, labels.new_code, () => desk.finish({ type: "pupils-code" }));
  return desk.dialog(
    labels.joining,
    joiningCard(desk),
    desk.note(labels.joining_help),
    addresses.length > 1 && [
      desk.note(labels.other_address),
      choices(labels.address, addresses, root, (next) => board.send({ type: "live-address", root: next })),
    ],
    desk.form(() => {}, desk.field(labels.link, desk.input("link", { value: view.joining.link, readonly: true, onfocus: ({ target }) => target.select() }))),
    desk.row(
      desk.action(labels.guests, view.class.guests ? "check" : "person", () => board.send({ type: "pupils-guests", allowed: !view.class.guests }), {
        "aria-pressed": view.class.guests,
      }),
      desk.action(labels.new_code, "again", renew),
    ),
  );
}
