// The frame around every board. A board's module exports mount(board), which returns
//   draw(view)              the elements for a view
//   before?(view, old)      called with a new view while the old one is still on screen
//   after?(view, old)       and once it is drawn: for sounds, timers and celebrations
//   key?(event)             returns true if it used the key
//   problem?(view)          names what is being worked on, if the reply's moment does not: for the pen
//   pause?()                when a presentation has gone on to another screen
//   destroy?()
// A reply may name a companion: a script whose companion(board) gives { button(reply), draw(reply) }
// over any board, in place of the device's profiles.
import { chime, muted, setMuted, speak } from "./audio.js";
import { watchContainers } from "./containers.js";
import { button } from "./controls.js";
import { h, patch } from "./dom.js";
import { download } from "./files.js";
import { watchShape } from "./fit.js";
import { createKeeping } from "./keeping.js";
import { watchKeyboard } from "./keyboard.js";
import { openLine } from "./line.js";
import { flyIn } from "./motion.js";
import { createProfiles } from "./profiles.js";
import { createRecall } from "./recall.js";
import { writeItems } from "./storage.js";
import { watchTaps } from "./taps.js";
import { createTools } from "./tools.js";
import { localVoices } from "./voices.js";

// Thrown apart from the promise, so that the page hears of it and later replies are still shown.
const fail = (error) => setTimeout(() => { throw error; });

export function mountShell(element, carrier, page, load) {
  const root = element.appendChild(document.createElement("div"));
  root.className = "mia";
  root.tabIndex = -1;

  let reply, screen, companion, notice, tickTimer, waiting, warnedOfStorage, covered, models, fetching, restarted;
  let arrivals = Promise.resolve();

  const board = {
    root,
    labels: {},
    lang: "en",
    recall: createRecall(element),
    get small() {
      return root.classList.contains("is-small");
    },
    get readsAloud() {
      return Boolean(reply?.reads_aloud);
    },
    get presented() {
      return document.documentElement.dataset.view === "present";
    },
    // `foreseen` is the view that the action is sure to give, to be drawn without waiting for it.
    // With it, or with null in its place, the same action may be sent again before it is answered.
    send(action, foreseen) {
      const message = { ...action, moment: reply?.moment };
      if (foreseen === undefined && line.awaits(message)) return;
      notice = null;
      if (foreseen && !line.busy()) show({ ...reply, view: foreseen }, false);
      root.toggleAttribute("data-busy", true);
      line.send(message);
    },
    prefetch(action) {
      root.toggleAttribute("data-busy", true);
      line.send({ ...action, moment: reply.moment });
    },
    redraw,
    notify(text) {
      notice = text;
      redraw();
    },
    speak: (text) => speak(text, board.lang, board.labels),
    speakButton: (text, props) =>
      localVoices(board.lang).length > 0 &&
      button({ label: board.labels.read_aloud, icon: "speak", onclick: () => board.speak(text), ...props }),
    leaveButton: () =>
      reply.can_leave &&
      button({ label: board.labels.leave, icon: "leave", onclick: () => board.send({ type: "leave" }) }),
    toggleFullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.().then(() => root.focus()),
    tools,
    withModels,
  };
  const keeping = createKeeping(board, () => reply?.personal && reply.profiles || undefined);
  const profiles = createProfiles(board, carrier.remembers, keeping);
  const toolbar = createTools(board);
  const keyboard = watchKeyboard(root, (event) => models?.key(event) || screen?.key?.(event), () => reply?.moment);
  const taps = watchTaps(root);
  const containers = watchContainers(root, page.containers);
  const line = openLine(carrier, {
    onreply(next, mine) {
      profiles.willStore(next.store);
      if (next.store && !writeItems(next.store) && !warnedOfStorage) warnedOfStorage = "due";
      // A board's script may have to load first; replies must still be shown in order.
      const scripts = () => Promise.all([next.board, next.companion].filter(Boolean).map(load));
      arrivals = arrivals.then(scripts).then(() => show(next, mine)).catch(fail);
    },
    onwaiting() {
      waiting = true;
      keeping.unanswered();
      redraw();
    },
  });

  // The buttons that boards share, for the end of a board's top bar.
  function tools({ sound = false, own = [] } = {}) {
    const toggleSound = () => {
      setMuted(!muted());
      chime("tap");
      redraw();
    };
    return [
      companion ? companion.button(reply) : reply.personal && profiles.button(reply.profiles),
      toolbar.buttons(
        [
          ...own,
          sound && { label: board.labels.sound, icon: muted() ? "muted" : "sound", "aria-pressed": !muted(), onclick: toggleSound },
          document.fullscreenEnabled && !board.presented && { label: board.labels.full_screen, icon: "full", onclick: board.toggleFullScreen },
          carrier.home && { label: board.labels.home, icon: "home", onclick: goHome },
        ].filter(Boolean),
      ),
    ];
  }

  // Things to move, for hints and explanations. Few boards need them, so they come when asked for.
  function withModels(use) {
    if (models) return use(models);
    root.toggleAttribute("data-busy", (fetching = true));
    load("models").finally(() => (fetching = false)).then(() => {
      (models ??= page.modules["boards/models.js"].attach(board)).hear(reply);
      use(models);
      redraw();
    }).catch(fail);
  }

  // By a link, which the static site can follow without starting Python again.
  function goHome() {
    const link = Object.assign(document.body.appendChild(document.createElement("a")), { href: carrier.home });
    link.click();
    link.remove();
  }

  function show(next, mine) {
    const sameBoard = reply?.board === next.board && !restarted;
    restarted = false;
    const old = sameBoard ? reply.view : undefined;
    if (reply && !(sameBoard && reply.moment === next.moment)) taps.screenChanged();
    if (reply?.companion !== next.companion) companion = undefined;
    reply = next;
    waiting = false;
    board.lang = next.lang;
    // Setting the language restyles every element, even if it is the same one.
    if (root.lang !== next.lang) root.lang = next.lang;
    if (!sameBoard) root.dataset.board = next.board;
    root.classList.toggle("is-large", Boolean(next.large));
    board.labels = Object.assign({}, ...["kit", next.companion, next.board].map((name) => page.labels[name]?.[next.lang]));
    if (next.companion) companion ??= page.modules[`boards/${next.companion}.js`].companion(board);
    notice = keeping.dueNotice() || notice;
    if (mine && next.notice) notice = next.notice;
    if (warnedOfStorage === "due") [notice, warnedOfStorage] = [board.labels.storage_full, "done"];
    if (mine && next.download) {
      keeping.answered();
      download(next.download);
    }
    if (!sameBoard) {
      screen?.destroy?.();
      screen = page.modules[`boards/${next.board}.js`].mount(board);
    }
    models?.hear(next);
    screen.before?.(next.view, old);
    redraw();
    if (next.reads_aloud && next.view.say && next.view.say !== old?.say) board.speak(next.view.say);
    screen.after?.(next.view, old);
    if (!sameBoard) {
      carrier.ondrawn?.();
      if (!notice) keeping.remind();
    }
    clearTimeout(tickTimer);
    if (next.tick_ms != null) tickTimer = setTimeout(() => line.send({ type: "tick" }), next.tick_ms);
  }

  function redraw() {
    if (!screen) return;
    const restoreFocus = keyboard.holdFocus();
    const dismiss = () => board.notify(null);
    const drawn = screen.draw(reply.view);
    const overlay = (companion ? companion.draw(reply) : reply.personal && profiles.draw(reply.profiles)) || toolbar.sheet() || models?.sheet();
    const created = patch(
      root,
      h(".mia-stage", { key: reply.board }, drawn, overlay),
      h(".mia-unseen", { role: "status" }, reply.view.say),
      notice &&
        h(".mia-notice.mia-paper", { role: "alert", class: { "is-hand-in": notice === reply.profiles?.hand_in } }, h("p", null, notice), keeping.beside(notice),
          button({ label: board.labels.close, icon: "close", tone: "paper", onclick: dismiss })),
      waiting && h(".mia-waiting.mia-paper", { role: "status" }, board.labels.waiting, keeping.whileWaiting()),
    );
    // No race may run on behind a sheet that is not the game's own.
    if (overlay && !covered) line.send({ type: "look-away" });
    covered = Boolean(overlay);
    root.toggleAttribute("data-busy", Boolean(fetching) || line.busy());
    const problem = String(screen.problem?.(reply.view) ?? reply.moment);
    if (root.dataset.problem !== problem) root.dataset.problem = problem;
    root.classList.toggle("has-notice-over-sheet", Boolean(notice && root.querySelector(".mia-backdrop")));
    containers.measure();
    restoreFocus();
    flyIn(root, created);
  }

  root.addEventListener("mia-won", keeping.remind);
  const shape = watchShape(root, redraw);
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", redraw);
  line.greet();

  return {
    resume: line.resume,
    // For a presentation, which hears the clicker first.
    key: (event) => root.offsetWidth > 0 && (models?.key(event) || screen?.key?.(event)),
    redraw,
    restart() {
      board.recall.clear();
      restarted = Boolean(screen);
      line.send({ type: "restart" });
    },
    lookAway() {
      screen?.pause?.();
      if (reply?.tick_ms != null) line.send({ type: "look-away" });
    },
    destroy() {
      clearTimeout(tickTimer);
      globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", redraw);
      shape.stop();
      containers.stop();
      keyboard.stop();
      taps.stop();
      line.close();
      screen?.destroy?.();
      root.remove();
    },
  };
}
