// A pen that draws over the whole presentation. Each screen keeps its own lines.
const SVG = "http://www.w3.org/2000/svg";
const key = () => `mia-edu-pen:${location.pathname}`;
// Lines are kept on a square of this side, which is stretched over the screen.
const SIDE = 10000;

/** @returns {Record<number, string[]>} */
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
  let [lines, screen] = [recall(), 0];
  /** @type {Map<number, number>} the line that each finger is drawing */
  const drawing = new Map();

  function paint() {
    const drawn = (lines[screen] ?? []).join("");
    for (const ink of inks) if (ink.getAttribute("d") !== drawn) ink.setAttribute("d", drawn);
  }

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
    lines[screen] = [...(lines[screen] ?? []), `M${pointOf(event)}h1`];
    drawing.set(event.pointerId, lines[screen].length - 1);
    paint();
  });
  glass.addEventListener("pointermove", (event) => {
    const line = drawing.get(event.pointerId);
    if (line === undefined || !lines[screen]?.[line]) return;
    lines[screen][line] += `L${pointOf(event)}`;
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
    lines[screen] = left;
    keep();
  }

  return {
    actions: {
      pen: () => hold(!page.classList.contains("has-pen")),
      undo: () => rubOut(lines[screen]?.slice(0, -1) ?? []),
      erase: () => rubOut([]),
    },
    /** @param {number} index */
    turnTo(index) {
      // A pen left on would take the taps that are meant for the next board.
      if (index !== screen) hold(false);
      screen = index;
      drawing.clear();
      paint();
    },
    clearAll() {
      lines = {};
      keep();
    },
  };
}
