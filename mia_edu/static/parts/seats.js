// Choosing who plays. `view` is Seating.view(), and the actions are of type "seat".
import { button, sheet } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { paged } from "../kit/paging.js";
import { avatar } from "./avatars.js";

// `draw` gives the row of seats, and `sheet` the sheet of the one that was tapped. A game adds its
// own to each with `badge(seat)` and `options(seat, change)`.
export function createSeating(board, { badge, options } = {}) {
  let editing = null;
  const send = (action) => board.send({ type: "seat", ...action });
  const edit = (index) => {
    editing = index;
    board.redraw();
  };

  const tile = (face, text, props, ...extras) =>
    h("button.mia-seating-tile", { type: "button", ...props }, face, h("span.mia-seating-name", null, text), extras);

  function draw({ seats, labels, can_add }) {
    const add = (what, picture, label) =>
      h(
        "button.mia-seating-add",
        { key: what, type: "button", "aria-label": label, title: label, onclick: () => send({ do: what }) },
        icon("plus"),
        icon(picture),
      );
    return h(
      ".mia-seating",
      { style: { "--seats": Math.max(4, seats.length + can_add) } },
      seats.map((seat, index) =>
        tile(
          avatar(seat),
          seat.name,
          { "aria-label": seat.change, onclick: () => edit(index) },
          seat.bot && h("span.mia-seating-note", null, seat.label),
          badge?.(seat),
        ),
      ),
      can_add && h(".mia-seating-adds", null, add("add-child", "person", labels.add_child), add("add-bot", "robot", labels.add_bot)),
    );
  }

  function drawSheet({ seats, labels, children, bots, can_remove }) {
    const seat = seats[editing];
    if (!seat) return null;
    const index = editing;
    const change = (choice) => send({ do: "change", seat: index, ...choice });
    const remove = () => {
      editing = null;
      send({ do: "remove", seat: index });
    };
    const child = ({ child, ...face }) => tile(avatar(face), face.name, { key: child, "aria-label": face.name, onclick: () => change({ child }) });
    const group = (label, ...tiles) => h(".mia-seating-choices", { role: "group", "aria-label": label }, tiles);
    const name = { "aria-label": labels.name, placeholder: labels.name, maxlength: 30, value: seat.typed };
    return sheet(
      board,
      { title: labels.who, onclose: () => edit(null) },
      h(
        ".mia-seating-current",
        null,
        avatar(seat),
        seat.typed === null
          ? h("span.mia-title", null, seat.name)
          : h("input.mia-input", { ...name, onchange: (event) => change({ name: event.target.value }) }),
        options?.(seat, change),
      ),
      group(
        labels.children,
        paged(board, "children", children.map(child), 12),
      ),
      group(
        labels.bots,
        bots.map((face) =>
          tile(avatar(face), face.label, {
            "aria-label": face.label,
            "aria-pressed": face.picture === seat.bot,
            onclick: () => change({ bot: face.picture }),
          }),
        ),
      ),
      h(
        ".mia-bar",
        null,
        can_remove && button({ label: labels.remove, icon: "minus", text: true, tone: "paper", onclick: remove }),
        h(".mia-spacer"),
        button({ label: labels.done, icon: "check", text: true, tone: "green", onclick: () => edit(null) }),
      ),
    );
  }

  return { draw, sheet: drawSheet };
}
