import { button, sheet } from "../../static/kit/controls.js";
import { h, unbroken } from "../../static/kit/dom.js";
import { upload } from "../../static/kit/files.js";
import { celebrate } from "../../static/kit/motion.js";
import { drawTable as drawMia } from "./board/mia.js";
import { createNewGame } from "./board/new_game.js";
import { drawTable as drawSolitaire } from "./board/solitaire.js";
import { createReel } from "./board/reel.js";
import { createStudy } from "./board/study.js";
import { drawTable as drawSweets } from "./board/sweets.js";
import { timeline } from "./board/timeline.js";

const TABLES = { mia: drawMia, solitaire: drawSolitaire, sweets: drawSweets };
const KEYBOARD = "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8";
const AUTOPLAY_MS = { move: 1800, perLetter: 35, explanation: 2600 };

export function mount(board) {
  const send = (type, details) => board.send({ type, ...details });
  const openTopic = (topic) => send("study", { topic });
  const study = createStudy(board, () => openTopic(null));
  const newGame = createNewGame(board);
  const reel = createReel(board);
  let view, autoplaying, timer, showingKeys;

  const move = (type, to) => board.send({ type }, to ? { ...view, ...to, ahead: null, behind: null } : null);

  function next() {
    if (view.study) return void study.advance();
    if (view.step >= view.last) return false;
    move("next", view.ahead);
  }

  function back() {
    if (view.study) return void study.retreat();
    if (view.step <= 0) return false;
    move("back", view.behind);
  }

  // While the thumb moves, the steps come from the reel; Python hears where it is let go.
  function slide(step) {
    if (reel.hold(step)) {
      view = reel.shown(view);
      board.redraw();
    } else {
      send("go", { step });
      reel.fetch();
    }
  }

  function letGo(step) {
    if (reel.hold(step)) board.send({ type: "go", step }, null);
  }

  function setAutoplay(on) {
    autoplaying = on && view.step < view.last;
    if (autoplaying) reel.use();
    schedule(400);
    board.redraw();
  }

  function schedule(delay) {
    clearTimeout(timer);
    if (!autoplaying) return;
    timer = setTimeout(() => {
      next();
      schedule(AUTOPLAY_MS.explanation);
    }, delay);
  }

  // Whatever the teacher does by hand takes over from autoplay.
  const byHand = (act) => (...values) => {
    reel.use();
    reel.hold(undefined);
    if (autoplaying) setAutoplay(false);
    return act(...values);
  };

  function showKeys(on) {
    showingKeys = on;
    board.redraw();
  }

  const more = byHand(() => move("more"));
  const toggleAutoplay = () => setAutoplay(!autoplaying);
  const KEYS = {
    ArrowRight: byHand(next),
    PageDown: byHand(next),
    ArrowLeft: byHand(back),
    PageUp: byHand(back),
    Home: byHand(() => send("go", { step: 0 })),
    End: byHand(() => send("go", { step: view.last })),
    ".": more,
    b: more,
    a: byHand(() => send("ask")),
    t: byHand(() => send("try")),
    p: toggleAutoplay,
    f: board.toggleFullScreen,
    "?": () => showKeys(true),
  };

  function key(event) {
    if (event.key === "Escape" && (view.study || view.trying)) {
      if (view.study) openTopic(null);
      else send("try");
      return true;
    }
    const spaceIsFree = event.key === " " && !event.target.matches("button");
    const act = spaceIsFree ? KEYS.ArrowRight : (KEYS[event.key] ?? KEYS[event.key.toLowerCase()]);
    return Boolean(act) && act() !== false;
  }

  function topBar({ labels }) {
    const quiet = (label, icon, onclick) => ({ label, icon, text: true, class: "mia-stepper-file", onclick: byHand(onclick) });
    return h(
      ".mia-bar",
      null,
      board.leaveButton(),
      h(".mia-stepper-heading", null, h("h2.mia-title", null, view.heading), h("p", null, [view.seed, view.progress].filter(Boolean).join(" · "))),
      view.forked && button({ label: labels.original, icon: "undo", tone: "paper", onclick: byHand(() => send("original")) }),
      board.tools({
        own: board.presented ? [] : [
          quiet(labels.new, "cards", () => newGame.open(view.form)),
          quiet(labels.open, "open", () => upload(board, { type: "open" }, ".json,.txt,application/json")),
          quiet(labels.save, "save", () => send("save")),
          !board.small && { label: labels.keys, icon: KEYBOARD, onclick: () => showKeys(true) },
        ],
      }),
    );
  }

  function caption({ labels }) {
    const text = view.trying ? labels.try_how : view.say;
    const action = (label, icon, type, props) =>
      button({ key: type, label, icon, text: true, tone: "paper", onclick: byHand(() => send(type)), ...props });
    return h(
      ".mia-stepper-caption.mia-paper",
      null,
      h("p", { class: { "is-long": text.length > 130 } }, unbroken(text)),
      h(
        ".mia-stepper-actions",
        null,
        board.speakButton(text, { tone: "paper" }),
        view.can_explain && !view.trying && action(labels.explain, "steps", "study", { onclick: byHand(() => openTopic("move")) }),
        view.can_ask && action(labels.answers, "eye", "ask", { "aria-pressed": view.asked }),
        view.can_try && action(labels.try, "hand", "try", { "aria-pressed": Boolean(view.trying) }),
      ),
    );
  }

  function transport({ labels }) {
    const atEnd = view.step === view.last;
    return h(
      ".mia-bar.mia-stepper-transport",
      null,
      button({ label: labels.back, icon: "back", class: "mia-stepper-back", "data-repeats": true, disabled: !view.step && !view.study, onclick: byHand(back) }),
      button({ label: labels.autoplay, icon: autoplaying ? "pause" : "play", "aria-pressed": Boolean(autoplaying), disabled: atEnd, onclick: toggleAutoplay }),
      timeline(view, labels.timeline, { near: reel.fetch, slide: byHand(slide), letGo }),
      button({ label: labels.next, icon: "next", text: true, tone: "gold", class: "mia-stepper-next", "data-repeats": true, "data-focus": true, disabled: atEnd && !view.study, onclick: byHand(next) }),
    );
  }

  function keysSheet({ labels }) {
    const rows = [
      [["→", "PgDn"], labels.key_next],
      [["←", "PgUp"], labels.back],
      [[".", "B"], labels.key_more],
      [["A"], labels.answers],
      [["T"], labels.try],
      [["P"], labels.autoplay],
      [["F"], labels.full_screen],
      [["Home", "End"], labels.key_ends],
    ];
    const row = ([keys, meaning]) => [h("dt", null, keys.map((name) => h("kbd", null, name))), h("dd", null, meaning)];
    return sheet(board, { title: labels.keys, onclose: () => showKeys(false) }, h("dl.mia-stepper-keys", null, rows.map(row)));
  }

  return {
    key,
    problem: () => [view.reel_name, view.table.round ?? view.step, view.study?.topic],
    pause: () => setAutoplay(false),
    before(next) {
      reel.hear(next);
      view = reel.shown(next);
    },
    draw: () => [
      topBar(board),
      h(
        ".mia-stepper-table",
        null,
        view.study
          ? study.draw(view.study)
          : TABLES[view.game](view.table, { board, study: byHand(openTopic), trying: view.trying, step: view.step }),
      ),
      !view.study && caption(board),
      transport(board),
      newGame.draw(view),
      showingKeys && keysSheet(board),
    ],
    after(_, old) {
      reel.fetchIfIdle();
      if (view.over && old?.step === view.step - 1 && view.table.won !== false) celebrate(board.root);
      if (autoplaying && view.step === view.last) setAutoplay(false);
      schedule(AUTOPLAY_MS.move + AUTOPLAY_MS.perLetter * view.say.length);
    },
    destroy: () => clearTimeout(timer),
  };
}
