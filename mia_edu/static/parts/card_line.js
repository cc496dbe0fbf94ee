// A problem in cards, as large as its box allows.
/** @import { CardLine, LinePiece } from "../views.d.ts" */
import { card } from "../kit/controls.js";
import { h } from "../kit/dom.js";

// In widths of a card, as card_line.css lays them out.
const SIGN_WIDTH = 0.8;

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
  return h("span.mia-line-sign", { key: written, html, "data-sign": written });
}

/** @param {LinePiece} piece */
const laid = ({ card: face, sign: written = "", role }) =>
  face
    ? card(face, {
        key: role,
        class: { "is-hidden": role === "hidden", "is-answer": role === "answer" },
      })
    : sign(written);

/**
 * @param {CardLine} line
 * @param {Record<string, unknown>} [props]
 */
export function cardLine({ label, pieces }, props) {
  const width = pieces.reduce((sum, piece) => sum + (piece.card ? 1 : SIGN_WIDTH), 0.4);
  const cards = h(".mia-card-row", { style: { "--width": width } }, pieces.map(laid));
  return h(".mia-card-line", { role: "img", "aria-label": label, ...props }, cards);
}
