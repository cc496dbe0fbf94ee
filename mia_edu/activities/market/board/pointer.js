import { h } from "../../../static/kit/dom.js";

const HAND = `<svg viewBox="0 0 48 56"><path fill="#fff" stroke="#4a2340" stroke-width="3" stroke-linejoin="round"
d="M15 31V7a4.5 4.5 0 0 1 9 0v14q7-3 8 3q6-2 7 3q6-1 6 5v9q0 12-13 12h-7q-7 0-11-6L4 34q-2-4 1-6t6 0z"/></svg>`;

// The hand that shows a child what to tap next. Its parent must be positioned.
export const pointer = (shown) => shown && h("span.mia-market-pointer", { "aria-hidden": true, html: HAND });
