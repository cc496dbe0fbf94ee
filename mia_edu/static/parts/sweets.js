// Pieces of the sweets market that its board and the stepper share. Views: activities/sweet_views.py.
import { h } from "../kit/dom.js";

export const SWAP = "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4";

const BELL = `<svg viewBox="0 0 100 100" stroke="#4a2340" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
<path d="M46 20h8v12h-8z" fill="#e3a21a"/><rect x="37" y="12" width="26" height="10" rx="5" fill="#ffd454"/>
<path d="M12 74C12 46 28 30 50 30s38 16 38 44z" fill="#ffd454"/>
<path d="M25 60q3-15 16-19" fill="none" stroke="#fff" stroke-width="5"/>
<rect x="5" y="73" width="90" height="15" rx="7" fill="#e8527f"/></svg>`;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const sweet = (svg, props) => h("span.mia-sweet", { html: svg, ...props });
export const bell = () => sweet(BELL, { "aria-hidden": true });

// Nine places in a box, with the missing ones empty.
export function sweetBox({ svg, held, size }) {
  const place = (index) => h("span.mia-sweets-place", { class: { "is-empty": index >= held } }, index < held && sweet(svg));
  return h("span.mia-sweets-box", { "aria-hidden": true }, times(size, place));
}

// 6 + 3 = 9, with the 3 drawn like the empty places.
export function boxSum({ held, missing, size }) {
  return h("span.mia-sweets-sum", null, `${held} + `, h("span.mia-sweets-missing", null, missing), ` = ${size}`);
}

// One line of a trade: the sweet, and its subtraction or addition.
export const tradeLine = ({ svg, equation }) => [sweet(svg), h("span.mia-sweets-sum", null, equation)];

export function scoreTrack({ score, points }, target) {
  return h(
    "span.mia-sweets-track",
    { role: "img", "aria-label": points, style: { "--done": `${Math.min(100, (100 * score) / target)}%` } },
    h("span", null, score),
  );
}

export const awning = (seat) => ({ "--awning": `var(--awning-${seat})` });
