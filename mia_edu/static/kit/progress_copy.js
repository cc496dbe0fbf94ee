// A child's progress file, made from the browser's own items for when Python is gone.
// The answers go as they are stored, and `teaching/progress_file.py` reads them.
import { download } from "./files.js";
import { readAll, readArchive } from "./storage.js";

const ANSWERS = /^(?:log|essentials|archive(?!\/kept\/))\/([^/]+)\//;
const FIRST = { name: "", picture: "fox" };

/** @typedef {{ id: string, name: string, picture: string, items: unknown[] }} StoredChild */

/**
 * The children who have answers in this browser.
 * @returns {StoredChild[]}
 */
export function storedChildren() {
  const stored = { ...readArchive(), ...readAll() };
  /** @type {Map<string, StoredChild>} */
  const children = new Map();
  for (const [key, item] of Object.entries(stored)) {
    const id = ANSWERS.exec(key)?.[1];
    const profile = stored[`profile/${id}`]?.value;
    if (!id || !item?.value?.length || profile?.deleted) continue;
    if (!children.has(id)) children.set(id, { ...FIRST, ...profile, id, items: [] });
    children.get(id)?.items.push(item.value);
  }
  return [...children.values()];
}

/**
 * @param {StoredChild} child
 * @param {string} label what the child is called
 * @param {string} fileName with `{name}` in it
 */
export function downloadCopy({ id, name, picture, items }, label, fileName) {
  const text = JSON.stringify({
    format: "mia-edu-progress-copy",
    version: 1,
    name,
    picture,
    finished: readAll()[`game/${id}/homework/finished`]?.value,
    items,
  });
  const words = label.match(/[\p{L}\p{N}]+/gu) ?? [];
  download({ name: fileName.replace("{name}", words.join("-").slice(-40)), text });
}
