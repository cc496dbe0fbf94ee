// Finds things in a scene. All lengths are in the scene's own units.
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ box: [number, number, number, number] }} Boxed */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Below this scale, a scene's wide layout is too small for a finger.
const CRAMPED = 0.62;

/** @param {Boxed} thing */
export const centre = ({ box: [x, y] }) => ({ x, y });

/** @param {string} key */
export const isArrow = (key) => key in ARROWS;

/**
 * The one under a point, or else the nearest within reach. Of two that overlap, the later is on top.
 * @template {Boxed} T
 * @param {T[]} things
 * @param {Point} point
 * @param {number} reach
 */
export function nearest(things, point, reach) {
  let found;
  for (const thing of things) {
    const [x, y, width, height] = thing.box;
    const across = Math.max(0, Math.abs(point.x - x) - width / 2);
    const distance = Math.hypot(across, Math.max(0, Math.abs(point.y - y) - height / 2));
    if (distance <= reach) [found, reach] = [thing, distance];
  }
  return found;
}

/**
 * The next one in an arrow's direction, keeping to the row or column if it can.
 * @template {Boxed} T
 * @param {T[]} things
 * @param {Point} from
 * @param {string} arrow
 */
export function toward(things, from, arrow) {
  const [right, down] = ARROWS[arrow];
  let found;
  let least = Infinity;
  for (const thing of things) {
    const [x, y] = [thing.box[0] - from.x, thing.box[1] - from.y];
    const ahead = x * right + y * down;
    const cost = ahead + 3 * Math.abs(x * down + y * right);
    if (ahead > 1 && cost < least) [found, least] = [thing, cost];
  }
  return found;
}

/**
 * The layout to use in a box of so many pixels, and its scale.
 * @template {{ width: number, height: number }} T
 * @param {T[]} layouts the wide one first
 * @param {number} width
 * @param {number} height
 */
export function fitted(layouts, width, height) {
  const [wide, narrow] = layouts.map((layout) => ({
    layout,
    scale: Math.min(width / layout.width, height / layout.height),
  }));
  const isBetter = narrow && narrow.scale > wide.scale * (wide.scale < CRAMPED ? 1.15 : 1.9);
  return isBetter ? narrow : wide;
}
