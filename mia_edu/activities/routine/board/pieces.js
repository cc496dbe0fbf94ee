// A line of cards, some sentences and a picture. Each is as large as its box allows.
/** @import { RoutineLine, RoutinePiece, RoutineReason } from "../views.d.ts" */
import { card } from "../../../static/kit/controls.js";
import { h, unbroken } from "../../../static/kit/dom.js";
import { picture } from "../../../static/parts/picture.js";

// In widths of a card, as pieces.css lays them out.
const SIGN_WIDTH = 0.8;
// The letters that a sentence wastes at the ends of its lines.
const RAGGED = 16;
const LONG_WORD = 12;
// Taken whole, however many numbers it has: the end of 8 + 2 + 3 = 13 is untrue by itself.
const WRITTEN = /((?:(?:\d+|[?□]) [+−=] )+(?:\d+|[?□]))/;

/** @type {Record<string, string>} Drawn, since the typeface has no ≠ and no = with a question. */
const SIGNS = {
  "+": '<path d="M24 70h52M50 44v52"/>',
  "−": '<path d="M26 70h48"/>',
  "=": '<path d="M26 58h48M26 82h48"/>',
  "≠": '<circle cx="50" cy="70" r="43"/><path d="M27 60h46M27 80h46M60 44l-20 52"/>',
  "?": '<path d="M26 92h48M26 116h48"/><text x="50" y="70">?</text>',
};

/** @param {string} written */
export function sign(written) {
  const html = `<svg viewBox="0 0 100 140" aria-hidden="true">${SIGNS[written]}</svg>`;
  return h("span.mia-routine-sign", { key: written, html, "data-sign": written });
}

/** @param {RoutinePiece} piece */
const laid = ({ card: face, sign: written = "", role }) =>
  face
    ? card(face, {
        key: role,
        class: { "is-hidden": role === "hidden", "is-answer": role === "answer" },
      })
    : sign(written);

/**
 * @param {RoutineLine} line
 * @param {Record<string, unknown>} [props]
 */
export function cardLine({ label, pieces }, props) {
  const width = pieces.reduce((sum, piece) => sum + (piece.card ? 1 : SIGN_WIDTH), 0.4);
  const cards = h(".mia-routine-cards", { style: { "--width": width } }, pieces.map(laid));
  return h(".mia-routine-line", { role: "img", "aria-label": label, ...props }, cards);
}

/**
 * @param {string} part
 * @param {number} place
 */
const marked = (part, place) =>
  place % 2 && part.includes("=") ? h("b.mia-sum", null, part) : unbroken(part);

/** @param {string[]} sentences */
export function said(sentences) {
  const letters = sentences.reduce(
    (sum, text) => sum + text.length + Math.min(RAGGED, text.length / 2),
    RAGGED,
  );
  const parts = sentences.map((text) => text.split(WRITTEN));
  const longest = Math.max(
    ...parts.flat().map((part) => (WRITTEN.test(part) ? part.length : 0)),
    LONG_WORD,
  );
  const style = {
    "--crowd": Math.sqrt(letters),
    "--lines": sentences.length,
    "--longest": longest,
  };
  const lines = parts.map((sentence) => h("p", null, sentence.map(marked)));
  return h(".mia-routine-said", null, h(".mia-routine-sentences", { style }, lines));
}

/** @param {RoutineReason} reason */
export const shown = ({ svg, sentences }) => [
  picture(svg),
  sentences.length > 0 && said(sentences),
];
