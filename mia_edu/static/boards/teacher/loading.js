// How each progress file went, and how far the teacher's slow work has got.
/** @import { LoadedFile, WorkInHand } from "../../views.d.ts" */
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

/**
 * What these need of desk.js.
 * @typedef {object} Desk
 * @property {{ send(action: { type: string, file: string }): void }} board
 * @property {Record<string, string>} labels
 * @property {(picture: string) => unknown} face
 * @property {(text: string) => unknown} note
 * @property {(label: string, icon: string | null, act: () => void, props?: object) => unknown} action
 */

const MARKS = {
  asking: "question",
  loaded: "check",
  known: "check",
  refused: "close",
  undone: "undo",
};

/**
 * @param {Desk} desk
 * @param {LoadedFile[]} files
 */
export function loadedFiles(desk, files) {
  const { board, labels } = desk;

  /** @param {LoadedFile} loaded */
  function line({ file, state, text, file_name, name, picture }) {
    const confirm = () => board.send({ type: "files-confirm", file });
    const undo = () => board.send({ type: "files-undo", file });
    return h(
      `.mia-loaded.is-${state}`,
      { key: file },
      icon(MARKS[state]),
      desk.note(text),
      picture &&
        h(
          "span.mia-loaded-whose",
          null,
          desk.face(picture),
          h("span", null, h("b", null, name), h("small", null, file_name)),
        ),
      state === "asking" && [
        desk.action(labels.cancel, null, undo, { tone: "green" }),
        desk.action(labels.load_anyway, null, confirm),
      ],
      state === "loaded" && desk.action(labels.undo_load, "undo", undo),
    );
  }

  return h(".mia-desk-form", { role: "log" }, files.map(line));
}

/** @param {WorkInHand | null} work */
export function workBanner(work) {
  if (!work) return null;
  // With nothing done yet, the bar shows only that something is happening.
  const share = work.share > 0 && { value: work.share };
  return h(
    ".mia-working",
    { role: "status" },
    h("p", null, work.text),
    h("progress", { key: Boolean(share), "aria-label": work.text, ...share }),
  );
}
