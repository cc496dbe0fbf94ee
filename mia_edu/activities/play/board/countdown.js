// Python says how long is left; between its replies, the page counts down by itself.
import { h } from "../../../static/kit/dom.js";

const receivedAt = new WeakMap();

export function secondsLeft(timer) {
  if (!timer) return 0;
  if (!receivedAt.has(timer)) receivedAt.set(timer, performance.now());
  const passed = timer.running ? (performance.now() - receivedAt.get(timer)) / 1000 : 0;
  return Math.max(0, timer.left - passed);
}

export const shareLeft = (timer) => (timer ? (secondsLeft(timer) / timer.lasts).toFixed(3) : "0");

export function dial(timer, label) {
  if (!timer) return null;
  const seconds = Math.ceil(secondsLeft(timer));
  return h(
    "span.mia-play-dial",
    { role: "timer", "aria-label": label, class: { "is-urgent": seconds <= 2 }, style: { "--left": shareLeft(timer) } },
    h("span", null, seconds),
  );
}
