// Shows where the class has got to: on the home page's map and door, and on the plan of the terms.
import { rememberHome } from "./place.js";
import { className, markTaught, taughtLessons } from "./taught.js";

const lessons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-lesson]")]);
const door = document.querySelector("a.is-teach");
const heading = document.querySelector(".mia-course h2, .mia-terms h1");
const headed = heading?.textContent ?? "";

async function showPlace() {
  const [taught, whose] = await Promise.all([taughtLessons(), className()]);
  if (heading) heading.textContent = whose ? `${headed} · ${whose}` : headed;
  const done = lessons.map((lesson) => taught.includes(lesson.dataset.lesson ?? ""));
  // After the furthest one, since a class may join late, or go back to an earlier lesson.
  const next = lessons[done.lastIndexOf(true) + 1];
  for (const [index, lesson] of lessons.entries()) {
    lesson.classList.toggle("is-taught", done[index]);
    lesson.classList.toggle("is-next", lesson === next);
    const tick = lesson.querySelector("input");
    if (tick) tick.checked = done[index];
  }
  const link = (next ?? lessons[lessons.length - 1])?.querySelector("a");
  if (!(door instanceof HTMLAnchorElement) || !link) return;
  door.href = `${link.href}#present`;
  const [number, title] = [".mia-tile-day", "strong"].map((part) => link.querySelector(part));
  const named = door.querySelector(".mia-tile-words span");
  if (named)
    named.textContent = `${door.dataset.words} ${number?.textContent}: ${title?.textContent}`;
}

for (const lesson of lessons) {
  const tick = lesson.querySelector("input");
  tick?.addEventListener("change", () =>
    markTaught(lesson.dataset.lesson ?? "", tick.checked).then(showPlace),
  );
}
document.querySelector("[data-do=print]")?.addEventListener("click", () => print());
if (document.querySelector(".mia-home")) rememberHome();
addEventListener("pageshow", showPlace);
addEventListener("storage", showPlace);
showPlace();
