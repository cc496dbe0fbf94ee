// A pen that draws over the whole presentation. Each screen keeps its own lines, and so does each
// problem of a board on it.
const SVG = "http://www.w3.org/2000/svg";
const key = () => `mia-edu-pen:${location.pathname}`;
// Lines are kept on a square of this side, which is stretched over the screen.
const SIDE = 10000;
const BOARDS_SHOWN = ".is-now [data-problem], .mia-class-answers [data-problem]";

/** @returns {Record<string, string[]>} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(key()) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {HTMLElement} page */
export function createPen(page) {
  const glass = page.appendChild(document.createElementNS(SVG, "svg"));
  glass.setAttribute("class", "mia-glass");
  glass.setAttribute("viewBox", `0 0 ${SIDE} ${SIDE}`);
  glass.setAttribute("preserveAspectRatio", "none");
  glass.setAttribute("aria-hidden", "true");
  // A white line under the coloured one shows on the felt and on paper alike.
  const inks = [0, 1].map(() => glass.appendChild(document.createElementNS(SVG, "path")));
  const button = page.querySelector("[data-do=pen]");
  button?.setAttribute("aria-pressed", "false");
  let [lines, screen, sheet] = [recall(), 0, "0"];
  /** @type {Map<number, number>} the line that each finger is drawing */
  const drawing = new Map();

  function paint() {
    const drawn = (lines[sheet] ?? []).join("");
    for (const ink of inks) if (ink.getAttribute("d") !== drawn) ink.setAttribute("d", drawn);
  }

  function findSheet() {
    const boards = page.querySelectorAll(BOARDS_SHOWN);
    const problems = [...boards].map((board) => board.getAttribute("data-problem"));
    const found = [screen, ...problems].join(" ");
    if (found !== sheet) drawing.clear();
    sheet = found;
    paint();
  }
  const changes = new MutationObserver(findSheet);
  changes.observe(page, { subtree: true, attributeFilter: ["data-problem"] });
  // The class's answers are laid over the screen, and taken off it.
  const main = page.querySelector("main");
  if (main) changes.observe(main, { childList: true });

  function keep() {
    paint();
    try {
      sessionStorage.setItem(key(), JSON.stringify(lines));
    } catch {
      // The lines then last until the page is loaded again.
    }
  }

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = glass.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height]
      .map((share) => Math.round(share * SIDE))
      .join(" ");
  }

  glass.addEventListener("pointerdown", (event) => {
    glass.setPointerCapture(event.pointerId);
    lines[sheet] = [...(lines[sheet] ?? []), `M${pointOf(event)}h1`];
    drawing.set(event.pointerId, lines[sheet].length - 1);
    paint();
  });
  glass.addEventListener("pointermove", (event) => {
    const line = drawing.get(event.pointerId);
    if (line === undefined || !lines[sheet]?.[line]) return;
    lines[sheet][line] += `L${pointOf(event)}`;
    paint();
  });
  glass.addEventListener("lostpointercapture", ({ pointerId }) => {
    drawing.delete(pointerId);
    keep();
  });

  /** @param {boolean} on */
  function hold(on) {
    page.classList.toggle("has-pen", on);
    button?.setAttribute("aria-pressed", String(on));
  }

  /** @param {string[]} left */
  function rubOut(left) {
    lines[sheet] = left;
    keep();
  }

  return {
    actions: {
      pen: () => hold(!page.classList.contains("has-pen")),
      undo: () => rubOut(lines[sheet]?.slice(0, -1) ?? []),
      erase: () => rubOut([]),
    },
    /** @param {number} index */
    turnTo(index) {
      // A pen left on would take the taps that are meant for the next board.
      if (index !== screen) hold(false);
      screen = index;
      findSheet();
    },
    clearAll() {
      lines = {};
      keep();
    },
  };
}
