/** @import { Board, Screen } from "../../static/kit/board.d.ts" */
/** @import { Action, TableView, View } from "./views.d.ts" */
import { chime } from "../../static/kit/audio.js";
import { button } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";
import { icon } from "../../static/kit/icons.js";
import { createWorkbench } from "../../static/parts/models/workbench.js";
import { createMenu } from "./board/menu.js";

const FLASH_MS = 2000;
const BOLT = "M13 2L5 14h6l-1 8 9-13h-6z";
const CARD = "M3 7h18v10H3zM9 10.5h6M9 13.5h6";

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  const menu = createMenu(board);
  const bench = createWorkbench(board, {
    move: (move) => board.send({ type: "move", move }, null),
    step: (step) => board.send({ type: "step", step }),
    undo: () => board.send({ type: "undo" }, null),
  });
  /** @type {View} */
  let view;
  /** @type {number | undefined} */
  let flashing;

  // Timed here, so that it lasts two seconds whatever the network does.
  function flash() {
    clearTimeout(flashing);
    flashing = setTimeout(() => {
      flashing = undefined;
      board.redraw();
    }, FLASH_MS);
    board.redraw();
  }

  function flashAgain() {
    flash();
    board.send({ type: "veil", veil: "flashed" });
  }

  /** @param {TableView} view */
  function bar({ index, count, has_menu, covered, veil, bench: { title } }) {
    const { labels } = board;
    /** @type {(name: string, to: number) => unknown} */
    const turn = (name, to) =>
      button({
        label: labels[name],
        icon: name,
        disabled: to < 0 || to >= count,
        onclick: () => board.send({ type: "item", index: to }),
      });
    const own = [
      veil === "open" && {
        label: labels.hide,
        icon: BOLT,
        onclick: () => board.send({ type: "veil", veil: "hidden" }),
      },
      veil === "open" && {
        label: covered ? labels.uncover : labels.cover,
        icon: CARD,
        onclick: () => board.send({ type: "cover", covered: !covered }),
      },
    ];
    const toMenu = () => board.send({ type: "choose", kind: null });
    return h(
      ".mia-bar",
      null,
      has_menu && button({ label: labels.menu, icon: "grid", onclick: toMenu }),
      !(board.small && count > 1) && h("h2.mia-title", null, title),
      h(".mia-spacer"),
      count > 1 && [
        turn("back", index - 1),
        h("span.mia-model-count", null, `${index + 1} / ${count}`),
        turn("next", index + 1),
        h(".mia-spacer"),
      ],
      board.tools({ sound: true, own }),
    );
  }

  /** @param {TableView} view */
  function covers({ veil, covered }) {
    const { labels } = board;
    if (veil === "open") {
      const onclick = () => board.send({ type: "cover", covered: false });
      const props = { type: "button", "aria-label": labels.uncover, onclick };
      return covered ? { equation: h("button.mia-model-cover", props, icon("question")) } : {};
    }
    const props = { type: "button", "aria-label": labels.flash, onclick: flashAgain };
    const [first, then] = veil === "hidden" ? ["gold", "paper"] : ["paper", "gold"];
    const unveil = () => board.send({ type: "veil", veil: "open" });
    const buttons = [
      button({ label: labels.flash, icon: BOLT, text: true, tone: first, onclick: flashAgain }),
      button({ label: labels.unveil, icon: "eye", text: true, tone: then, onclick: unveil }),
    ];
    const curtain = h(
      "button.mia-model-curtain",
      props,
      icon(veil === "hidden" ? BOLT : "question"),
    );
    return {
      equation: "",
      scene: flashing ? undefined : curtain,
      veiled: { sentence: labels[flashing ? "hidden" : veil], buttons },
    };
  }

  return {
    before(next, old) {
      view = next;
      const isSame = old?.screen === "table" && next.screen === "table" && old.index === next.index;
      if (!isSame || next.veil === "open") {
        clearTimeout(flashing);
        flashing = undefined;
      }
      if (next.screen === "menu" && old?.screen !== "menu") menu.open(next);
    },
    draw: (view) =>
      view.screen === "menu" ? menu.draw(view) : [bar(view), bench.draw(view.bench, covers(view))],
    after(view, old) {
      if (view.screen !== "table" || old?.screen !== "table") return;
      if (view.bench.done && view.bench.moved && !old.bench.done) chime("right");
    },
    key(event) {
      if (view.screen !== "table") return false;
      if (bench.key(event)) return true;
      if (["PageUp", "ArrowLeft"].includes(event.key) && view.can_go_back) {
        board.send({ type: "back" }, null);
      } else if (["PageDown", "ArrowRight"].includes(event.key) && view.forward) {
        if (view.forward === "flash") flash();
        board.send({ type: "forward" }, null);
      } else return false;
      return true;
    },
    destroy() {
      clearTimeout(flashing);
      bench.destroy();
    },
  };
}
