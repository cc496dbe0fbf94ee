// An animal face from avatar_view(). Its width is --avatar. With `onclick` it is a button.
import { h } from "../kit/dom.js";

export function avatar(view, props = {}) {
  const shared = { "data-picture": view.picture, html: view.svg };
  if (!props.onclick) return h("span.mia-avatar", { ...shared, ...props });
  return h("button.mia-avatar", { type: "button", "aria-label": view.label, ...shared, ...props });
}
