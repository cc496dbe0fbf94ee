// What fingers and keys do with a scene's pieces. Nothing here waits for Python: a piece stays where
// it was put until `settle` brings the scene that follows from it.
/** @import { PieceView, PlaceView, SceneView } from "../../views.d.ts" */
/** @import { Point } from "./geometry.js" */
import { centre, isArrow, nearest, toward } from "./geometry.js";

/**
 * @typedef {{ piece: PieceView, at: Point, text?: string }} Put a piece, away from its own spot
 * @typedef {{ from: Point, piece?: PieceView, place?: PlaceView, carried?: Put[], over?: PlaceView }} Press
 */

// In pixels: how far a tap may slip, and how far from a thing a finger may land.
const SLIP = 9;
const REACH = 26;
// A bead that has been pushed this share of its way goes the rest by itself.
const PUSH = 0.2;

/** @param {(move: [string, string]) => void} onmove */
export function createHands(onmove) {
  /** @type {SceneView} */
  let scene;
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {Put[]} */
  let dropped = [];
  /** @type {PieceView | undefined} */
  let lifted;
  /** @type {PieceView | PlaceView | undefined} */
  let cursor;

  /** @param {string | undefined} id */
  const pieceOf = (id) => scene.pieces.find((piece) => piece.id === id);
  /** @param {string | undefined} id */
  const placeOf = (id) => scene.places.find((place) => place.id === id);

  // Those that can be touched, where they now lie.
  function movable() {
    return scene.pieces.flatMap((piece) => {
      const put = !piece.endless && dropped.find((each) => each.piece.id === piece.id);
      /** @type {PieceView["box"]} */
      const box = put ? [put.at.x, put.at.y, piece.box[2], piece.box[3]] : piece.box;
      return piece.fixed ? [] : [{ ...piece, box }];
    });
  }

  /**
   * A piece at a point, with its pile, or with the beads that it pushes.
   * @param {PieceView} piece
   * @param {Point} to
   * @returns {Put[]}
   */
  function carried(piece, to) {
    const [x, y, width] = piece.box;
    if (!piece.slides) {
      const pile = piece.pile ? movable().filter(({ pile }) => pile === piece.pile) : [piece];
      return pile.map((each) => ({
        piece: each,
        at: { x: each.box[0] + to.x - x, y: each.box[1] + to.y - y },
      }));
    }
    const end = Math.min(Math.max(to.x, piece.slides[0]), piece.slides[1]);
    const rod = movable().filter(({ zone }) => zone === piece.zone);
    const own = rod.findIndex(({ id }) => id === piece.id);
    return rod.map((each, place) => {
      const touching = end + (place - own) * width;
      const pushed = (place < own ? Math.min : Math.max)(each.box[0], touching);
      return { piece: each, at: { x: place === own ? end : pushed, y } };
    });
  }

  /**
   * @param {PieceView} piece
   * @param {string} id of a place
   * @param {Point} [point] where it was let go
   */
  function send(piece, id, point) {
    const place = placeOf(id);
    const [left, right] = piece.slides ?? [];
    const farEnd = left !== undefined && {
      x: piece.box[0] === left ? (right ?? left) : left,
      y: 0,
    };
    const isSmall = place && place.box[2] < 1.5 * Math.max(piece.box[2], 64);
    const to = place ? (!isSmall && point) || centre(place) : farEnd;
    if (to && !piece.pinned && (point || !piece.endless || isSmall)) {
      const puts = carried(piece, to).map((put) => ({ ...put, text: place?.text }));
      const stay = dropped.filter((old) => !puts.some((put) => put.piece.id === old.piece.id));
      dropped = [...(piece.endless ? dropped : stay), ...puts];
    }
    lifted = undefined;
    onmove([piece.id, id]);
  }

  /**
   * @param {PieceView | undefined} piece
   * @param {PlaceView | undefined} place
   */
  function tap(piece, place) {
    const held = lifted && movable().find(({ id }) => id === lifted?.id);
    const brought = movable().find(({ id }) => id === place?.takes);
    if (held && piece?.id === held.id) {
      lifted = undefined;
      if (held.second_tap) send(held, held.second_tap);
    } else if (held && place && !piece?.pinned && (!piece || piece.zone !== held.zone)) {
      send(held, place.id);
    } else if (piece?.tap) send(piece, piece.tap);
    else if (!piece && place && brought) send(brought, place.id);
    else lifted = piece;
  }

  /**
   * @param {Press} press
   * @param {PieceView} piece
   * @param {Point} at
   */
  function drop({ over }, piece, at) {
    if (over) send(piece, over.id, at);
    else if (piece.slides && piece.tap) {
      const way = piece.slides[1] - piece.slides[0];
      if (Math.abs(at.x - piece.box[0]) > PUSH * way) send(piece, piece.tap);
    }
  }

  // What the arrows go through: with a piece in hand, where it can go.
  function stops() {
    if (lifted) return scene.places;
    const pieces = movable().filter(({ id, slides, tap }) => {
      return tap || !(slides || scene.places.every(({ takes }) => takes === id));
    });
    return [...pieces, ...scene.places.filter(({ takes }) => takes)];
  }

  function placeCursor() {
    const first = movable()[0];
    const point = cursor ? centre(cursor) : first ? centre(first) : { x: 0, y: 0 };
    cursor = nearest(stops(), point, Infinity);
  }

  return {
    /**
     * Takes a scene from Python, and returns what had been dropped on the one before.
     * @param {SceneView} next
     */
    settle(next) {
      const before = dropped;
      [scene, dropped] = [next, []];
      lifted = pieceOf(lifted?.id);
      if (cursor) placeCursor();
      return before;
    },

    /**
     * Returns whether the finger has hold of something.
     * @param {number} finger
     * @param {Point} from
     * @param {number} scale
     * @param {boolean} isDouble the second of two quick taps, which must not catch a neighbour
     */
    press(finger, from, scale, isDouble) {
      const place = nearest(scene.places, from, lifted ? REACH / scale : 0);
      const reach = lifted || place?.takes || isDouble ? 0 : REACH / scale;
      const piece = nearest(movable(), from, reach);
      if (!(isDouble && piece?.pinned)) presses.set(finger, { from, piece, place });
      cursor = undefined;
      return Boolean(piece ?? lifted);
    },

    /**
     * Returns whether a piece has moved.
     * @param {number} finger
     * @param {Point} to
     * @param {number} scale
     */
    slide(finger, to, scale) {
      const press = presses.get(finger);
      if (!press?.piece || press.piece.pinned) return false;
      const { piece, from } = press;
      if (!press.carried && Math.hypot(to.x - from.x, to.y - from.y) * scale < SLIP) return false;
      const [x, y] = [piece.box[0] + to.x - from.x, piece.box[1] + to.y - from.y];
      const puts = carried(piece, { x, y });
      const own = puts.find((put) => put.piece.id === piece.id)?.at ?? to;
      press.over = nearest(scene.places, piece.pile ? to : own, REACH / scale);
      press.carried = puts.map((put) => ({ ...put, text: press.over?.text }));
      lifted = undefined;
      return true;
    },

    /**
     * @param {number} finger
     * @param {boolean} meant false if the browser took the touch, to scroll
     */
    release(finger, meant) {
      const press = presses.get(finger);
      presses.delete(finger);
      if (!press || !meant) return;
      const own = press.carried?.find((put) => put.piece.id === press.piece?.id);
      if (own && press.piece) drop(press, press.piece, own.at);
      else tap(press.piece, press.place);
    },

    /**
     * Returns whether it used the key.
     * @param {string} key
     */
    key(key) {
      if (!cursor) placeCursor();
      if (!cursor) return false;
      if (isArrow(key)) cursor = toward(stops(), centre(cursor), key) ?? cursor;
      else if (key === "Escape" && lifted) lifted = undefined;
      else if (key !== "Enter" && key !== " ") return false;
      else if ("art" in cursor) tap(cursor, undefined);
      else if (lifted?.second_tap && nearest([cursor], centre(lifted), 0)) tap(lifted, undefined);
      else tap(undefined, cursor);
      if (!isArrow(key)) placeCursor();
      return true;
    },

    /** @param {boolean} shown */
    showCursor(shown) {
      if (shown) placeCursor();
      else cursor = undefined;
    },

    state() {
      const dragging = [...presses.values()];
      return {
        lifted,
        cursor,
        dropped,
        dragged: dragging.flatMap((press) => press.carried ?? []),
        over: dragging.flatMap(({ over, piece }) => (over && !piece?.slides ? [over] : [])),
      };
    },
  };
}
