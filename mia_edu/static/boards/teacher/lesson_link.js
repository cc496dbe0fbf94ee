/** @import { LinkedLesson } from "../../views.d.ts" */
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

/**
 * Opens a lesson to present, in a tab of its own: the teacher's page stays off the projector.
 * @param {{ root: string, board: { lang: string } }} desk
 * @param {LinkedLesson} lesson
 * @param {"gold" | "paper"} tone
 */
export function lessonLink({ root, board }, { name, title }, tone) {
  const href = `${root}${encodeURIComponent(name)}?lang=${board.lang}#present`;
  return h(
    `a.mia-button.mia-lesson-link.is-${tone}`,
    { href, target: "_blank" },
    icon("play"),
    title,
  );
}
