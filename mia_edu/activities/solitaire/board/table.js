// The cards on the table: which half a tap means, the arrow keys, and what stands in the way.
import { chime } from "../../../static/kit/audio.js";
import { h } from "../../../static/kit/dom.js";
import { drawLayout, placeAt, sameCell } from "../../../static/parts/solitaire_table.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// How far past the diagonal a tap must land to mean the closed half. A corner is 1 away.
const CLEARLY = 0.14;

export function createTable(board, send) {
  let cards = [];
  let cursor = [0, 0];

  // The card that Tab stops at: the nearest to where the player last was.
  const distance = ({ cell }) => Math.hypot(cell[0] - cursor[0], cell[1] - cursor[1]);
  const nearest = (among, measure = distance) => [...among].sort((a, b) => measure(a) - measure(b))[0];

  function halfAt(card, element, { x, y }) {
    const box = element.getBoundingClientRect();
    const [corner] = card.corners;
    const east = ((x - box.left) / box.width - 0.5) * (corner.includes("e") ? 1 : -1);
    const south = ((y - box.top) / box.height - 0.5) * (corner.includes("s") ? 1 : -1);
    return east + south > CLEARLY * (card.closed[0] - card.closed[1]) ? 0 : 1;
  }

  // With no `point`, as from a key or a screen reader, Python chooses the half.
  function aimAt(element, point) {
    const card = cards.find(({ cell }) => `${cell}` === element.dataset.cell);
    if (!card) return;
    cursor = card.cell;
    chime("tap");
    send("aim", { cell: card.cell, half: point && halfAt(card, element, point) });
  }

  function draw({ table, target, panel, code }) {
    cards = table.cards;
    const stop = nearest(cards);
    const propsOf = (card) => {
      const named = panel.cells?.some((cell) => sameCell(cell, card.cell));
      return {
        tabindex: card === stop ? 0 : -1,
        "data-focus": card === stop && !panel.can_rewind,
        "aria-pressed": sameCell(target?.cell, card.cell),
        class: {
          "is-in-the-way": named && panel.kind === "closed",
          "is-cut-off": named && panel.kind === "bridge",
          "is-refused": sameCell(panel.target?.cell, card.cell),
        },
        onclick: (event) => aimAt(event.currentTarget, event.detail ? { x: event.clientX, y: event.clientY } : null),
      };
    };
    const { labels } = board;
    return h(
      ".mia-solitaire-table",
      null,
      drawLayout(table, { key: code, lit: target ? [target] : [], propsOf, class: { "is-blocked": panel.cells }, "aria-label": labels.table, "aria-description": labels.keys }),
    );
  }

  function key(name) {
    if (!(name in ARROWS) || !cards.length) return false;
    const [down, right] = ARROWS[name];
    const from = nearest(cards);
    cursor = from.cell;
    if (document.activeElement.matches(".mia-layout-card")) {
      const along = ({ cell }) => (cell[0] - cursor[0]) * down + (cell[1] - cursor[1]) * right;
      const across = ({ cell }) => Math.abs((cell[0] - cursor[0]) * right + (cell[1] - cursor[1]) * down);
      cursor = (nearest(cards.filter((card) => along(card) > 0), (card) => along(card) + 10 * across(card)) ?? from).cell;
    }
    placeAt(board.root, cursor).focus();
    board.redraw();
    return true;
  }

  return { draw, aimAt, key };
}
