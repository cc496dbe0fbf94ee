// A pupil's screens outside the games: the door, the menu of games, and waiting.
import { h } from "../kit/dom.js";
import { createCompanion, listening } from "./classroom/companion.js";
import { createDoor } from "./classroom/door.js";
import { turnCard } from "./classroom/turns.js";

export const companion = createCompanion;

export function mount(board) {
  const door = createDoor(board);
  const { title } = door;

  function menu(view) {
    const tile = ({ name, title: called, svg }) =>
      h(
        "button.mia-class-game",
        { type: "button", onclick: () => board.send({ type: "class-choose", game: name }) },
        h("span.mia-class-game-art", { "aria-hidden": true, html: svg }),
        h("span", null, called),
      );
    return [title(view.greeting, { spoken: view.say }), h(".mia-class-games", { class: { "is-odd": view.games.length % 2 } }, view.games.map(tile))];
  }

  return {
    draw(view) {
      if (view.step === "choose") return menu(view);
      if (view.step === "wait") return [title(view.greeting, { spoken: view.say }), listening(view.say)];
      if (view.step === "turn") return [title("", { spoken: view.say }), turnCard(view, () => board.send({ type: "class-take" }))];
      if (view.step === "trouble") return listening(view.say);
      return door.draw(view);
    },
    before: door.before,
    key: door.key,
  };
}
