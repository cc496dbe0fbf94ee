// Which lessons of the course have been taught, as this browser remembers it.
const KEY = "mia-edu-taught";
const VERSION = 1;

/** @returns {Promise<string[]>} */
export async function taughtLessons() {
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
  const lessons = (await taughtLessons()).filter((name) => name !== lesson);
  if (isTaught) lessons.push(lesson);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, lessons }));
  } catch {
    // Storage is switched off, and the course opens at its first lesson.
  }
}
