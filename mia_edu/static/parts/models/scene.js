// Paints a scene from teaching/models in the box that it is given. A drag repaints only this.
/** @import { Board } from "../../kit/board.d.ts" */
/** @import { PieceView, PlaceView, SceneView, WorkbenchView } from "../../views.d.ts" */
/** @import { Point } from "./geometry.js" */
/** @import { Put } from "./hands.js" */
import { h, patch } from "../../kit/dom.js";
import { still } from "../../kit/motion.js";
import { centre, fitted } from "./geometry.js";
import { createHands } from "./hands.js";

const FLIGHT = { duration: 450, easing: "ease-in-out" };
const TOO_SMALL = 0.42;
const DOUBLE_TAP_MS = 400;
const FINGERTIP_PX = 28;
let scenes = 0;

/** @param {Point} point */
const translated = ({ x, y }) => `translate(${x}px, ${y}px)`;

/**
 * @param {PieceView | PlaceView} thing
 * @param {Point} at
 */
const boxStyle = ({ box: [, , width, height] }, at) => ({
  width: `${width}px`,
  height: `${height}px`,
  margin: `${-height / 2}px ${-width / 2}px`,
  transform: translated(at),
});

/**
 * @param {Pick<Board<unknown, never>, "root">} board
 * @param {(move: [string, string]) => void} onmove
 * @param {{ onresize?: () => void, enlarge?: () => void }} hooks `enlarge` answers a tap on a scene
 *   that is too small for a finger
 */
export function createScene({ root }, onmove, { onresize, enlarge }) {
  const id = ++scenes;
  const hands = createHands(onmove);
  const canvas = document.createElement("div");
  const sizes = new ResizeObserver(() => requestAnimationFrame(resized));
  // A piece with a new number here is a new element, and so appears with no glide.
  /** @type {Map<string, number>} */
  const renewals = new Map();
  /** @type {WorkbenchView} */
  let view;
  /** @type {SceneView} */
  let scene;
  /** @type {HTMLElement | null} */
  let host = null;
  let [scale, grips, frozen] = [1, false, false];
  let last = { x: 0, y: 0, at: -Infinity };

  // Only a finger that has hold of something keeps the page from scrolling.
  canvas.addEventListener("touchstart", (event) => grips && event.preventDefault(), {
    passive: false,
  });
  canvas.className = "mia-scene-canvas";

  function resized() {
    fit();
    onresize?.();
  }

  function fit() {
    const found = /** @type {HTMLElement | null} */ (root.querySelector(`[data-scene="${id}"]`));
    if (found !== host) {
      sizes.disconnect();
      host = found;
      host?.append(canvas);
      if (host) sizes.observe(host);
    }
    if (!host) return;
    const { layout, scale: fitting } = fitted(view.scenes, host.clientWidth, host.clientHeight);
    // A reply to an earlier move would undo those that are still on their way.
    const waits = root.hasAttribute("data-busy") && hands.state().dropped.length > 0;
    if (!waits) scale = fitting;
    if (waits || layout === scene) paint();
    else change(layout);
  }

  /** @param {SceneView} next */
  function change(next) {
    const [old, dropped] = [scene?.pieces ?? [], hands.settle(next)];
    /** @type {(piece: PieceView, others: PieceView[]) => boolean} */
    const isIn = (piece, others) => others.some((other) => other.id === piece.id);
    const fresh = next.pieces.filter((piece) => !isIn(piece, old));
    const gone = old.filter((piece) => !isIn(piece, next.pieces));
    // Blocks are all alike: the one that was dropped lives on as a new one.
    for (const { piece } of fresh.length ? dropped : []) renew(piece);
    const from = dropped.slice(-1)[0]?.at ?? (gone.length ? centre(gone.slice(-1)[0]) : null);
    const glides = scene?.width === next.width && !frozen && !still();
    scene = next;
    paint();
    for (const piece of glides ? fresh.filter(({ tap, endless }) => !(tap && endless)) : []) {
      const element = canvas.querySelector(`[data-piece="${piece.id}"]`);
      const start = from && !piece.pinned ? { transform: translated(from) } : { opacity: 0 };
      element?.animate([{ ...start, offset: 0 }], FLIGHT);
    }
  }

  /** @param {PieceView} piece */
  function renew(piece) {
    renewals.set(piece.id, (renewals.get(piece.id) ?? 0) + 1);
  }

  /**
   * @param {Put} put
   * @param {Record<string, unknown>} props
   */
  function drawn({ piece, at, text }, props) {
    const [, , width, height] = piece.box;
    const art = scene.art[piece.art]?.replace("{}", text ?? piece.text ?? "");
    const html = `<svg viewBox="${-width / 2} ${-height / 2} ${width} ${height}">${art}</svg>`;
    return h(".mia-piece", { html, style: boxStyle(piece, at), ...props });
  }

  function paint() {
    const { lifted, cursor, dropped, dragged, over } = hands.state();
    const pieces = scene.pieces.map((piece) => {
      /** @param {Put} put */
      const isThis = (put) => put.piece.id === piece.id && !piece.endless;
      const held = dragged.find(isThis);
      const put = held ?? dropped.find(isThis);
      const isLifted = piece.id === lifted?.id || (piece.pile && piece.pile === lifted?.pile);
      return drawn(
        { at: centre(piece), ...put, piece },
        {
          key: `${piece.id} ${renewals.get(piece.id)}`,
          "data-piece": piece.id,
          class: {
            "is-dragged": held,
            "is-lifted": isLifted || (held && !piece.slides),
            "is-fixed": piece.fixed,
          },
        },
      );
    });
    const copies = [...dropped, ...dragged]
      .filter(({ piece }) => piece.endless)
      .map((put, index) => drawn(put, { key: `copy ${index}`, class: "is-dragged" }));
    /** @type {(thing: PieceView | PlaceView, kind: string) => unknown} */
    const ring = (thing, kind) =>
      h(`.mia-scene-${kind}`, { style: boxStyle(thing, centre(thing)) });
    const { width, height } = scene;
    const style = {
      width: `${width}px`,
      height: `${height}px`,
      margin: `${-height / 2}px ${-width / 2}px`,
      transform: `scale(${scale})`,
    };
    patch(
      canvas,
      h(
        ".mia-scene-table",
        { key: width, style, "aria-hidden": true },
        h(".mia-scene-backdrop", { html: scene.svg }),
        h(".mia-scene-rings", null, ...over.map((place) => ring(place, "target"))),
        h(".mia-scene-pieces", null, pieces, copies),
        cursor && ring(cursor, "cursor"),
      ),
      h(
        ".mia-unseen",
        { role: "status" },
        cursor?.label,
        cursor && lifted && `. ${view.labels.in_hand}: ${lifted.label}`,
      ),
    );
  }

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A sheet is still growing for a moment after it opens.
    const seen = (scale * width) / canvas.offsetWidth;
    return {
      x: (clientX - left - width / 2) / seen + scene.width / 2,
      y: (clientY - top - height / 2) / seen + scene.height / 2,
    };
  }

  /** @param {PointerEvent} event */
  function release(event) {
    hands.release(event.pointerId, event.type === "pointerup");
    grips = false;
    paint();
  }

  const handlers = {
    onpointerdown(/** @type {PointerEvent} */ event) {
      if (event.button !== 0 || frozen || (enlarge && scale < TOO_SMALL)) return;
      const { clientX: x, clientY: y, timeStamp: at } = event;
      const isDouble =
        at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGERTIP_PX;
      last = { x, y, at };
      grips = hands.press(event.pointerId, pointOf(event), scale, isDouble);
      if (event.isTrusted) host?.setPointerCapture(event.pointerId);
      // The arrows stay the clicker's, unless the scene is reached with Tab.
      /** @type {HTMLElement} */ (host?.closest("[role=dialog]") ?? root).focus({
        preventScroll: true,
      });
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (hands.slide(event.pointerId, pointOf(event), scale)) paint();
    },
    onclick: () => scale < TOO_SMALL && enlarge?.(),
    onpointerup: release,
    onpointercancel: release,
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onfocus() {
      hands.showCursor(!frozen);
      paint();
    },
    onblur() {
      hands.showCursor(false);
      queueMicrotask(paint);
    },
  };

  return {
    /**
     * @param {WorkbenchView} next
     * @param {boolean} [onlyToSee] as while it is flashed
     */
    draw(next, onlyToSee = false) {
      [view, frozen] = [next, onlyToSee];
      queueMicrotask(fit);
      const label = `${view.alternative} ${frozen ? "" : view.labels.keys_help}`;
      const role = frozen ? { role: "img" } : { role: "application", tabindex: 0 };
      return h(".mia-scene", { "data-scene": id, "aria-label": label, ...role, ...handlers });
    },
    /** @param {{ key: string, target: EventTarget | null }} event */
    key({ key, target }) {
      if (target !== host || frozen || !hands.key(key)) return false;
      paint();
      return true;
    },
    destroy: () => sizes.disconnect(),
  };
}
