// Which lessons of the course have been taught: to the teacher's current class or, with no class, as
// this browser remembers it.
const KEY = "mia-edu-taught";
const VERSION = 1;

/** @param {{ type: string } & Record<string, unknown>} message */
async function askClass(message) {
  if (!document.querySelector("meta[name=mia-class]")) return null;
  const { ask } = await import("./class_line.js");
  const { link, notice } = await ask(message);
  if (notice) alert(notice);
  return link;
}

/** The name of the class whose place this is, if it is any class's. */
export const className = async () => (await askClass({ type: "class-look" }))?.class_name;

/** @returns {Promise<string[]>} */
export async function taughtLessons() {
  const ofClass = await askClass({ type: "class-look" });
  if (ofClass) return ofClass.taught;
  try {
    const { lessons } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return Array.isArray(lessons) ? lessons : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} lesson
 * @param {boolean} isTaught
 */
export async function markTaught(lesson, isTaught) {
  if (await askClass({ type: "class-taught", lesson, taught: isTaught })) return;
  const lessons = (await taughtLessons()).filter((name) => name !== lesson);
  if (isTaught) lessons.push(lesson);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, lessons }));
  } catch {
    // Storage is switched off, and the course opens at its first lesson.
  }
}
