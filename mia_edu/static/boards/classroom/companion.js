// What goes with a child from game to game: their face, a hand to put up, and the pause.
import { button, sheet } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { avatar } from "../../parts/avatars.js";
import { masteryGrid } from "../../parts/mastery.js";
import { createTurns } from "./turns.js";

export function listening(text) {
  return h(".mia-class-listen", null, h("span.mia-class-eyes", { "aria-hidden": true }, h("i"), h("i")), h("p", null, text));
}

export function createCompanion(board) {
  let open, grid, whose;
  const turns = createTurns(board);
  // Our labels lie under the game's, which may have some of the same names.
  const label = (name) => board.labels[`my_${name}`];

  function toggle(next) {
    open = next;
    if (open) board.send({ type: "class-grid" });
    board.redraw();
  }

  function mine({ me, board: showing }) {
    const action = (name, picture, tone, message) =>
      button({
        label: label(name),
        icon: picture,
        text: true,
        tone,
        onclick() {
          board.send(message);
          toggle(false);
        },
      });
    return sheet(
      board,
      { title: me.name, class: "mia-class-sheet", onclose: () => toggle(false) },
      h(
        ".mia-class-mine",
        null,
        action(me.hand_up ? "hand_down" : "hand_up", "hand", "gold", { type: "class-hand", up: !me.hand_up }),
        me.may_choose && showing !== "classroom" && action("games", "grid", "green", { type: "class-choose" }),
        !me.partner && action("invite", "plus", "paper", { type: "class-invite" }),
        h(".mia-spacer"),
        action("sign_out", "leave", "paper", { type: "class-sign-out" }),
      ),
      h(".mia-class-grid", null, grid && masteryGrid(grid, board)),
    );
  }

  function again(asked) {
    const onclick = () => board.send({ type: "class-again" });
    return button({ label: label(asked ? "waiting" : "again"), icon: asked ? "check" : "again", text: true, tone: asked ? "paper" : "gold", class: "mia-class-again", "aria-disabled": asked, onclick });
  }

  return {
    button: ({ me }) => [
      me.again && again(me.again === "asked"),
      turns.buttons(me),
      h(
        "span.mia-class-me",
        null,
        avatar(me.face, { "aria-label": me.name, title: me.name, onclick: () => toggle(true) }),
        me.hand_up && icon("hand"),
      ),
    ],
    draw(reply) {
      // One child's map must never stay on screen for their partner.
      const child = `${reply.me.name} ${reply.me.face.picture}`;
      if (child !== whose) [whose, open, grid] = [child, false, null];
      grid = reply.me.grid ?? grid;
      const offer = turns.sheet(reply);
      if (!reply.paused) return open ? mine(reply) : offer;
      const text = label("paused");
      return h(".mia-class-pause", { role: "dialog", "aria-modal": true, "aria-label": text, tabindex: -1 }, listening(text));
    },
  };
}
