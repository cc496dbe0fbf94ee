import { h } from "../kit/dom.js";

const SUM = /((?:\d+|[?□]) [+−] (?:\d+|[?□]) = (?:\d+|\?))/;

// A picture from teaching/pictures, filling its box. It is whole unless a `step` is given.
export function picture(svg, { step, ...props } = {}) {
  return h(".mia-picture", { html: svg, style: { "--shown": step ?? 99 }, ...props });
}

export const equationsIn = (sentences) => sentences.flatMap((text) => text.match(SUM)?.[0] ?? []);

// A sentence whose equations stand out and never break across lines.
export function sentence(text) {
  return text.split(SUM).map((part, index) => (index % 2 ? h("b.mia-sum", null, part) : part));
}
