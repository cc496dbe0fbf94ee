import { h } from "../../static/kit/dom.js";

export const mount = () => ({
  draw: (/** @type {{ say: string }} */ view) => h("p", null, view.say),
});
