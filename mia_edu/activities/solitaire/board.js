import { chime, muted } from "../../static/kit/audio.js";
import { button } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { icon } from "../../static/kit/icons.js";
import { celebrate, flyAway } from "../../static/kit/motion.js";
import { pickEquation, pickHand } from "../../static/parts/picker.js";
import { placeAt } from "../../static/parts/solitaire_table.js";
import { createBar } from "./board/bar.js";
import { watchDrags } from "./board/drag.js";
import { createFinger } from "./board/finger.js";
import { drawMenu } from "./board/menu.js";
import { drawPanel, drawWin, rewindButton } from "./board/panel.js";
import { createTable } from "./board/table.js";
import { createTyping } from "./board/typing.js";

const KEYS = { h: "hint", z: "undo", y: "redo", "=": "check", Backspace: "clear", Escape: "clear" };
const SIGN_KEYS = { "+": "+", "-": "-", "−": "-" };

export function mount(board) {
  const send = (type, details) => board.send({ type, ...details });
  const tap = (choice) => {
    chime("tap");
    board.send({ type: "pick", ...choice }, choice.number === undefined ? undefined : null);
  };
  const bar = createBar(board, send);
  const table = createTable(board, send);
  const finger = createFinger(board);
  const typing = createTyping((number) => tap({ number }));
  const stopDrags = watchDrags(board.root, drop);
  let view;

  // A number dropped on the table chooses that option too.
  function drop(dragged, under, point) {
    const card = under.closest(".mia-layout-card");
    if (dragged.matches(".mia-layout-card")) {
      if (under.closest(".mia-solitaire-side")) table.aimAt(dragged, point.start);
    } else if (card || under.closest(".mia-solitaire-sum, .mia-solitaire-panel")) {
      const place = Number(dragged.dataset.place);
      if (!view.pick.hand[place].picked) tap({ card: place });
      if (card) table.aimAt(card, point.end);
    }
  }

  // The hint beckons after a long think, so it is drawn anew at each move.
  function helper() {
    if (view.can_rewind) return rewindButton(board, send);
    const props = { key: view.step, tone: "gold", class: "mia-solitaire-hint", onclick: () => send("hint") };
    return view.hints && button({ label: board.labels.hint, icon: "hint", ...props });
  }

  function controls() {
    const { labels } = board;
    const { pick, drawn, step } = view;
    const ready = pick.ready && view.target;
    const fresh = (card, place) => ({
      "data-place": place,
      ...(drawn.includes(place) && { key: `${place} ${step}`, "data-from": "pile" }),
    });
    const check = button({ label: labels.check, icon: "check", tone: "green", class: "mia-solitaire-check", disabled: !ready, onclick: () => send("check") });
    return [
      h(
        ".mia-solitaire-sum.mia-tray",
        null,
        helper(),
        pickEquation(board, pick, tap, { ending: check }),
      ),
      h(".mia-solitaire-hand", { role: "group", "aria-label": labels.hand }, pickHand(pick, tap, { extra: fresh }), h("i", { "data-anchor": "pile" })),
    ];
  }

  function coach({ text }) {
    return h(
      ".mia-solitaire-coach.mia-paper",
      null,
      icon("hand"),
      h("p", null, text),
      board.speakButton(text, { tone: "paper" }),
      button({ label: board.labels.skip, icon: "M5 5l7 7-7 7M13 5l7 7-7 7", tone: "paper", onclick: () => send("deal") }),
    );
  }

  function draw(next) {
    view = next;
    const game = [
      h(".mia-solitaire-felt", null, view.coach && coach(view.coach), table.draw(view)),
      h(".mia-solitaire-side", null, drawPanel(board, view.panel, send), controls()),
    ];
    return [
      bar.draw(view),
      view.panel.kind === "won"
        ? drawWin(board, view, send)
        : h(".mia-solitaire", { class: { "is-coached": view.coach } }, game, view.coach && finger.draw(view.coach)),
      view.menu && drawMenu(board, view.menu, send),
    ];
  }

  const hasMoved = (next, old) => old && next.code === old.code && next.step === old.step + 1;

  function before(next, old) {
    bar.set(next.clock);
    if (!hasMoved(next, old)) return;
    const solved = old.table.cards.find(({ cell }) => next.table.gone.some((gone) => `${gone}` === `${cell}`));
    if (solved) flyAway(board.root, placeAt(board.root, solved.cell), "prize");
  }

  function after(next, old) {
    finger.point(next.coach);
    if (!old) return;
    const { kind, text } = next.panel;
    const isNews = text !== old.panel.text;
    if (hasMoved(next, old)) chime(kind === "won" ? "win" : "right");
    else if (isNews && ["wrong", "closed", "bridge"].includes(kind)) chime("wrong");
    if (hasMoved(next, old) && kind === "won") celebrate(board.root);
    if (next.coach && (board.readsAloud || !muted())) readAloud(next, old);
  }

  // The first game speaks by itself, for a child who cannot yet read it.
  function readAloud({ coach, panel }, old) {
    const remark = panel.text !== old.panel.text && !["idle", "asking"].includes(panel.kind) && panel.text;
    const advice = coach.text !== old.coach?.text && !coach.waits && coach.text;
    if (remark || advice) board.speak([remark, advice].filter(Boolean).join(" "));
  }

  function key({ key: name }) {
    const action = KEYS[name.length === 1 ? name.toLowerCase() : name];
    if (view.panel.kind === "won" && action !== "undo") return false;
    if (action === "hint" && !view.hints) return false;
    if (typing.key(name, view.pick.hand.map(({ code }) => code))) return true;
    if (action) send(action);
    else if (name in SIGN_KEYS) tap({ sign: SIGN_KEYS[name] });
    else return table.key(name);
    return true;
  }

  function destroy() {
    bar.stop();
    finger.stop();
    stopDrags();
  }

  return { draw, before, after, key, destroy };
}
