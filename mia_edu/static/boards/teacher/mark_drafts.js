// The taps on sheets that are not saved yet. They outlast a reload, and count for nothing.
/** @import { SheetToMark } from "../../views.d.ts" */
/** @typedef {{ marks: string, day: string }} Draft */
import { readItem, writeItems } from "../../kit/storage.js";

/** @param {SheetToMark} each */
const itemOf = ({ id, code }) => `class/marks-1/${id}/${code}`;

export function createDrafts() {
  /** Also here, as the browser's storage may be full or off. @type {Map<string, Draft | null>} */
  const known = new Map();

  /** @param {SheetToMark} each */
  function stored(each) {
    const draft = readItem(itemOf(each));
    const marks = new RegExp(`^([rw-]{${each.questions.length}})?$`);
    return typeof draft?.day === "string" && marks.test(draft.marks) ? draft : null;
  }

  return {
    /** @param {SheetToMark} each */
    get(each) {
      if (!known.has(itemOf(each))) known.set(itemOf(each), stored(each));
      return known.get(itemOf(each));
    },
    /**
     * @param {SheetToMark} each
     * @param {Draft | null} draft
     */
    set(each, draft) {
      known.set(itemOf(each), draft);
      writeItems({ [itemOf(each)]: draft });
    },
  };
}
