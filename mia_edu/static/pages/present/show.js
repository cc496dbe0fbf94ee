// Presents a lesson: one screen at a time, and a clicker that goes through its board first.
import { shellsIn, wake } from "../boards.js";
import { markTaught, taughtLessons } from "../taught.js";
import { linkClass } from "./class_link.js";
import { fitScreen } from "./fit.js";
import { directionOf, leadNotes, openNotes } from "./notes.js";
import { createPen } from "./pen.js";

// A teacher who reaches the end sooner was looking through the lesson, not teaching it.
const TAUGHT_AFTER_MS = 10 * 60 * 1000;
const WAS_FULL = "mia-edu-was-full";
const OWN_ARROWS = "input, select, textarea, [role=slider], [role=application], [role=grid]";

/** @param {HTMLElement} page */
export function createShow(page) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (page.querySelector(selector));
  const screens = /** @type {HTMLElement[]} */ ([...page.querySelectorAll(".mia-screen")]);
  const lesson = (page.dataset.notebook ?? "").replace(/^[^/]*\//, "");
  const tick = page.querySelector("[data-do=taught]");
  const pen = createPen(page);
  const tellNotes = leadNotes((direction) => isOpen && click(direction));
  const classLink = linkClass(find(".mia-class-slot"), () => go(at + 1));
  let [at, part, isOpen] = [0, 0, false];
  // Kept with the address, so a reload has it. `anew` are the screens whose boards it has reset.
  let run = { anew: /** @type {number[]} */ ([]), began: Date.now() };

  const pieces = (screen = screens[at]) =>
    /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(":scope > .is-shown")]);
  const lastPart = (screen = screens[at]) =>
    Math.max(0, ...pieces(screen).map((piece) => Number(piece.dataset.part ?? 0)));

  /**
   * @param {number} index
   * @param {number} shownPart
   */
  function go(index, shownPart = 0) {
    if (!screens[index]) return;
    if (index !== at) {
      for (const shell of shellsIn(screens[at])) shell.lookAway();
      if (at === 0) startAnew();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    }
    screens[at].classList.remove("is-now");
    [at, part] = [index, Math.min(shownPart, lastPart(screens[index]))];
    screens[at].classList.add("is-now");
    for (const piece of pieces())
      piece.classList.toggle("is-later", Number(piece.dataset.part) > part);
    find(".mia-rail output").textContent = `${at + 1}/${screens.length}`;
    pen.turnTo(at);
    classLink.showing(screens[at]);
    if (at === screens.length - 1) finish();
    history.replaceState(run, "", `#present/${at + 1}${part ? `.${part}` : ""}`);
    tellNotes(at);
    prepare();
  }

  /** @param {number} index */
  async function ready(index) {
    if (!screens[index]) return;
    await wake(screens[index]);
    const shells = shellsIn(screens[index]);
    if (run.anew.includes(index) || !shells.length) return;
    for (const shell of shells) shell.restart();
    run.anew.push(index);
    history.replaceState(run, "");
  }

  async function prepare() {
    await ready(at);
    // After this screen has been painted, so that the next one costs it nothing.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    ready(at + 1);
  }

  function startAnew() {
    run = { anew: [0], began: Date.now() };
    pen.clearAll();
  }

  async function finish() {
    if (tick && Date.now() - run.began > TAUGHT_AFTER_MS) {
      run.began = Number.POSITIVE_INFINITY; // once, so that she can take the tick away
      await markTaught(lesson, true);
    }
    showTick();
  }

  async function showTick() {
    tick?.setAttribute("aria-pressed", String((await taughtLessons()).includes(lesson)));
  }

  /** @param {number} direction */
  function turn(direction) {
    const next = part + direction;
    if (next >= 0 && next <= lastPart()) go(at, next);
    else go(at + direction, direction > 0 ? 0 : Number.POSITIVE_INFINITY);
  }

  /**
   * @param {number} direction
   * @param {string} key
   * @param {Element} target
   */
  function click(direction, key = direction > 0 ? "PageDown" : "PageUp", target = document.body) {
    const shells = pieces()
      .filter((piece) => Number(piece.dataset.part) === part)
      .flatMap(shellsIn);
    if (direction < 0) shells.reverse();
    const event = { key, target, shiftKey: false, repeat: false };
    if (classLink.click(event, direction)) return;
    // On a slow network, a click that comes before the board would skip it unseen.
    const isComing = pieces().some((piece) =>
      piece.querySelector(".is-board > .mia:empty, .is-board:empty"),
    );
    if (isComing && direction > 0 && page.dataset.state === "ready") return;
    if (!shells.some((shell) => shell.key(event))) turn(direction);
  }

  function fullScreen(on = !document.fullscreenElement) {
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else document.exitFullscreen();
  }

  // A reload leaves the full screen, and only a key or a tap may fill it again.
  let wasFull = sessionStorage.getItem(WAS_FULL) === location.pathname;
  document.addEventListener("fullscreenchange", () => {
    wasFull = false;
    // Late, so that it is never reached when the reload was the cause.
    const note = () =>
      sessionStorage.setItem(WAS_FULL, document.fullscreenElement ? location.pathname : "");
    setTimeout(note, document.fullscreenElement ? 0 : 500);
  });

  /** @type {Record<string, () => unknown>} */
  const actions = {
    start() {
      fullScreen(true);
      turn(1);
    },
    full: () => fullScreen(),
    notes: openNotes,
    back: () => turn(-1),
    next: () => turn(1),
    again: () => go(0),
    taught: () => markTaught(lesson, tick?.getAttribute("aria-pressed") !== "true").then(showTick),
    ...pen.actions,
  };

  page.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element && target.closest("button[data-do]");
    if (!isOpen || !(button instanceof HTMLElement)) return;
    actions[button.dataset.do ?? ""]?.();
    if (detail) button.blur(); // or the space bar would press it again
  });

  // Before any board hears it: this listener is the first.
  addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      if (!isOpen || !(target instanceof Element)) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const direction = directionOf(event);
      const isFull = key === "F5" || (key === "f" && !target.closest(OWN_ARROWS));
      if (key.startsWith("Arrow") && target.closest(OWN_ARROWS)) return;
      if (!direction && !isFull) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      // A clicker's own start button sends F5.
      if (isFull) fullScreen(key === "F5" || undefined);
      else click(direction, key === " " ? "PageDown" : key, target);
      if (wasFull && !isFull) fullScreen(true);
    },
    true,
  );

  const fit = () => isOpen && screens.forEach(fitScreen);
  addEventListener("resize", fit);
  page.addEventListener("load", fit, true); // a picture has no size until then
  find(".mia-rail [data-do=full]").hidden = !document.fullscreenEnabled;

  return {
    open() {
      const [, screen, shownPart] = /(\d+)\.?(\d*)$/.exec(location.hash) ?? [];
      // Coming back from the plan or the sheet goes on where the class was.
      const index = screen ? Math.min(Math.max(Number(screen), 1), screens.length) - 1 : at;
      if (!isOpen) {
        screens[at].classList.remove("is-now");
        at = index;
        if (history.state?.began) run = history.state;
      }
      isOpen = true;
      fit();
      go(index, screen ? Number(shownPart) : part);
    },
    close() {
      isOpen = false;
    },
  };
}
