// Keeping a copy of progress that lives only in this browser.
import { button } from "./controls.js";
import { downloadCopy, storedChildren } from "./progress_copy.js";
import { readArchive, readItem, writeItems } from "./storage.js";

// Safari erases a site's storage after seven days without a visit, so the reminder comes sooner.
const REMIND_MS = 6 * 24 * 60 * 60 * 1000;
// Every browser on an iPad is Safari inside.
const erases = () => navigator.vendor.startsWith("Apple");

/**
 * @param {import("./board.js").Board<unknown, object>} board
 * @param {() => import("../views.js").ProfilesView | undefined} profiles those of the last reply
 */
export function createKeeping(board, profiles) {
  let asked = false;
  let handsIn = false;
  const stored = () => storedChildren().find(({ id }) => id === profiles()?.me.id);

  function noteReminded() {
    writeItems({ reminded: { ...readItem("reminded"), [profiles()?.me.id ?? ""]: Date.now() } });
  }

  function download() {
    asked = true;
    noteReminded();
    board.send({ type: "profile", do: "download", archive: readArchive() });
  }

  function downloadAlone() {
    const child = stored();
    asked = false;
    if (child) downloadCopy(child, profiles()?.me.label ?? "", board.labels.progress_file);
  }

  /** @param {() => void} onclick */
  const saveButton = (onclick, label = board.labels.keep_copy) =>
    button({ label, text: label !== board.labels.keep_copy, icon: "save", tone: "gold", onclick });

  return {
    download,
    answered() {
      asked = false;
    },
    // Python is silent, and may never come back.
    unanswered: () => asked && downloadAlone(),
    whileWaiting: () => profiles()?.on_device && stored() && saveButton(downloadAlone),
    // Once each time that homework reaches its end.
    dueNotice() {
      const text = profiles()?.hand_in;
      const isNews = !handsIn;
      handsIn = Boolean(text);
      return isNews && text;
    },
    remind() {
      const { on_device, in_folder, shared, me } = profiles() ?? {};
      if (!erases() || !me || !on_device || in_folder || shared || handsIn) return;
      if (Date.now() - (readItem("reminded")?.[me.id] ?? 0) < REMIND_MS || !stored()) return;
      noteReminded();
      board.notify(board.labels.only_here);
    },
    /** @param {string} notice */
    beside(notice) {
      if (notice === profiles()?.hand_in) return saveButton(download, board.labels.download_file);
      return notice === board.labels.only_here && saveButton(download);
    },
  };
}
