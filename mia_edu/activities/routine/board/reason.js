// Some sentences, and a picture. Each is as large as its box allows.
/** @import { RoutineReason } from "../views.d.ts" */
import { h, unbroken } from "../../../static/kit/dom.js";
import { picture } from "../../../static/parts/picture.js";

// The letters that a sentence wastes at the ends of its lines.
const RAGGED = 16;
const LONG_WORD = 12;
// Taken whole, however many numbers it has: the end of 8 + 2 + 3 = 13 is untrue by itself.
const WRITTEN = /((?:(?:\d+|[?□]) [+−=] )+(?:\d+|[?□]))/;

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
