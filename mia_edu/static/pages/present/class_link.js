// What a presentation offers the teacher of a class that is running.

/**
 * @param {HTMLElement} _slot a place among the presentation's buttons
 * @param {string} _lesson
 * @returns {{ showing(screen: HTMLElement): void }} told of each screen as it is shown
 */
export function linkClass(_slot, _lesson) {
  return { showing() {} };
}
