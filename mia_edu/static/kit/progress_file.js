// A progress file on the child's sheet: whose it says it is, and taking it out again.
import { avatar } from "../parts/avatars.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @param {import("../views.js").FileView} file */
export function fileCard({ face, title, answers }) {
  const words = h("span", null, h("strong", null, title), h("span", null, answers));
  return h(".mia-file", null, avatar(face), words);
}

/**
 * @param {import("../views.js").UndoableFile} file
 * @param {Record<string, string>} labels
 * @param {() => void} undo
 * @param {() => void} back
 */
export function undoPage(file, labels, undo, back) {
  const takeOut = () => {
    undo();
    back();
  };
  const keep = { label: labels.keep, icon: "check", text: true, tone: "green", "data-focus": true };
  return [
    fileCard(file),
    h("p.mia-file-question", null, file.question),
    h(
      ".mia-profiles-tools",
      null,
      button({ label: labels.take_out, icon: "undo", text: true, tone: "paper", onclick: takeOut }),
      button({ ...keep, onclick: back }),
    ),
  ];
}
