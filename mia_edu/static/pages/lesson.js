// A lesson's views, which the address chooses: to read, #present, #notes, #plan and #sheet.
import { shellsIn, wake } from "./boards.js";
import { fitPlan } from "./present/fit.js";
import { followPresentation } from "./present/notes.js";
import { createShow } from "./present/show.js";

const page = /** @type {HTMLElement} */ (document.querySelector(".mia-notebook"));
const show = createShow(page);
const view = () => document.documentElement.dataset.view;

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) if (isIntersecting) wake(target);
  },
  { rootMargin: "25% 0px" },
);

function arrange() {
  nearby.disconnect();
  for (const shell of shellsIn(page)) shell.redraw();
  if (view() === "present") return show.open();
  show.close();
  if (view() === "plan") fitPlan(page);
  if (view() !== "read") return;
  for (const board of page.querySelectorAll(".is-board")) nearby.observe(board);
}

if (view() === "notes") followPresentation(page);
page.querySelector("[data-do=print]")?.addEventListener("click", () => print());
page.addEventListener("mia-outputs", arrange);
addEventListener("hashchange", arrange);
document.fonts.ready.then(arrange);
arrange();
