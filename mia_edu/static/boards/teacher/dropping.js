// Progress files that are dropped anywhere on the teacher's page.
/** @typedef {import("./desk_types.d.ts").Desk<{ class?: unknown } | null>} Desk */
import { sendFiles } from "../../kit/files.js";

/**
 * Returns what stops it.
 * @param {Desk} desk
 */
export function watchDrops(desk) {
  const { board } = desk;

  /** @param {DragEvent} event */
  function take(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would leave the page, to show the file.
    event.preventDefault();
    if (event.type !== "drop" || !desk.view?.class) return;
    desk.close();
    board.send({ type: "go", tab: "data" });
    sendFiles(board, { type: "files-load" }, [...event.dataTransfer.files], true);
  }

  document.addEventListener("dragover", take);
  document.addEventListener("drop", take);
  return () => {
    document.removeEventListener("dragover", take);
    document.removeEventListener("drop", take);
  };
}
