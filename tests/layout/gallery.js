// Shows replies on a board with no Python behind it, and finds the sheets that its buttons open.
import { startBoard } from "../../mia_edu/static/loader.js";
import { layoutFaults } from "../browser/layout_faults.js";

/** @typedef {{ reply: Record<string, any>, taps: number[] }} State a reply, and the buttons tapped after it */

const DEEPEST = 3;
/** @type {{ destroy(): void } | undefined} */
let shell;
/** @type {State | undefined} */
let showing;
/** @type {(reply: object) => void} */
let receive;

// A real tablet has a voice, and so has read-aloud buttons to find room for.
const voices = ["en", "es"].map((lang) => ({ lang, localService: true }));
// The whole object is replaced, because WebKit forgets what is set on its own when it frees memory.
Object.defineProperty(globalThis, "speechSynthesis", {
  value: Object.assign(new EventTarget(), { getVoices: () => voices, speak() {}, cancel() {} }),
});
Object.assign(globalThis, { SpeechSynthesisUtterance: class {}, AudioContext: undefined });
Object.assign(Element.prototype, { requestFullscreen: undefined });
Object.assign(HTMLInputElement.prototype, { click() {} });

const buttons = () => [...document.querySelectorAll("button")];
const topLayer = () => [...document.querySelectorAll("[role=dialog]")].pop() ?? document.body;
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** @type {unknown} */
let failure;
addEventListener("error", ({ error }) => {
  failure = error;
});

async function drawn() {
  const ready = `.mia[data-board="${showing?.reply.board}"]:not([data-busy]) .mia-stage`;
  do await nextTask();
  while (!failure && !document.querySelector(ready));
  if (failure) throw failure;
}

const carrier = {
  fingerprint: "gallery",
  home: "#",
  script: (/** @type {string} */ name) => fetch(`/script/${name}`).then((got) => got.text()),
  send: (/** @type {{ id: string }} */ { id }) => queueMicrotask(() => answer(id)),
  listen(/** @type {typeof receive} */ listener) {
    receive = listener;
    return () => {};
  },
};

/** @param {string} [ack] */
const answer = (ack) => receive({ ...JSON.parse(JSON.stringify(showing?.reply)), ack });

/** @param {State} state */
export async function show(state) {
  const { taps } = state;
  // Drawing over the last reply is far quicker, but a tap may have left a sheet open.
  const untouched = showing?.taps.length === 0 && taps.length === 0;
  showing = state;
  if (untouched) answer();
  else {
    shell?.destroy();
    shell = await startBoard(document.body, carrier);
  }
  await drawn();
  for (const place of taps) {
    buttons()[place]?.click();
    await drawn();
  }
  for (const animation of document.getAnimations()) animation.cancel();
}

// The kinds of thing on top, so that a tap that only marks a card is not taken for a new screen.
function outline() {
  const kinds = [...topLayer().querySelectorAll("[class]:not(svg *)")].map(
    (each) => each.classList[0],
  );
  return [document.querySelector(".mia")?.getAttribute("lang"), ...new Set(kinds.sort())].join();
}

// One of each kind of button that is in reach. Those in a bar or a sheet each do their own thing.
function worthTapping() {
  const top = topLayer();
  return buttons().flatMap((button, place) => {
    if (button.disabled || !top.contains(button)) return [];
    const icon = button.querySelector(".mia-icon path")?.getAttribute("d");
    const kind = [button.parentElement?.classList[0], button.classList[0], icon];
    return [{ place, kind: [showing?.reply.lang, showing?.reply.scene, ...kind].join() }];
  });
}

// Each long list is turned through all its pages, which brings it back to the first.
export function* onEveryPage() {
  yield* layoutFaults(false);
  const turners = () => [...topLayer().querySelectorAll("button.mia-more")];
  for (let place = -1; place >= -turners().length; place--) {
    const pages = Number(turners().slice(place)[0]?.textContent?.split("/")[1]);
    for (let page = 1; page <= pages; page++) {
      turners().slice(place)[0]?.dispatchEvent(new MouseEvent("click"));
      if (page < pages) yield* layoutFaults(false);
    }
  }
}

/**
 * Every fault, with the first state that has it.
 * @param {State["reply"][]} replies the fullest first
 * @param {string[]} languages
 */
export async function inspect(replies, languages) {
  /** @type {Record<string, { reply: number, taps: number[] }>} */
  const faults = {};
  const [tapped, outlines] = [new Set(), new Set()];
  const shown = [];
  // Measuring needs no paint, which would take most of the time.
  document.body.style.opacity = "0";
  const waiting = replies.flatMap(({ lang }, reply) =>
    languages.includes(lang) ? [{ reply, taps: /** @type {number[]} */ ([]) }] : [],
  );
  for (const { reply, taps } of waiting) {
    await show({ reply: replies[reply] ?? {}, taps });
    for (const fault of onEveryPage()) faults[fault] ??= { reply, taps };
    if (taps.length && outlines.has(outline())) continue;
    outlines.add(outline());
    shown.push({ reply, taps });
    for (const { place, kind } of taps.length < DEEPEST ? worthTapping() : []) {
      if (!tapped.has(kind)) waiting.push({ reply, taps: [...taps, place] });
      tapped.add(kind);
    }
  }
  document.body.style.opacity = "";
  return { faults, shown };
}
