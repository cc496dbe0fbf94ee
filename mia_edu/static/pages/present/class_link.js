// What a presentation offers the teacher of a class that is running. Any other fetches none of it.

/**
 * @typedef {{ key: string, shiftKey: boolean, repeat: boolean, target: Element }} Press
 * @typedef {object} ClassLink
 * @property {(screen: HTMLElement) => void} showing told of each screen as it is shown
 * @property {(press: Press, direction: number) => boolean} click whether it used a clicker's press
 */

/**
 * @param {HTMLElement} slot a place among the presentation's buttons
 * @param {() => void} turn goes on to the next screen
 * @returns {ClassLink}
 */
export function linkClass(slot, turn) {
  /** @type {ClassLink | undefined} */
  let link;
  /** @type {Promise<ClassLink> | undefined} */
  let loaded;
  return {
    async showing(screen) {
      if (!document.querySelector("meta[name=mia-class]")) return;
      loaded ??= import("./tablets.js").then(({ offerTablets }) => offerTablets(slot, turn));
      link = await loaded;
      link.showing(screen);
    },
    click: (press, direction) => link?.click(press, direction) ?? false,
  };
}
