// A tablet that is shared: whose turn it is, the partner's face, and the offer to the next child.
/** @import { DeviceReply, OtherChild, SignedInPupil } from "../../views.d.ts" */
/** @import { Board } from "../../kit/board.d.ts" */
import { button, sheet } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { avatar } from "../../parts/avatars.js";

// The child first sees how they did.
const MS_BEFORE_OFFER = 5000;

/**
 * @param {OtherChild} child
 * @param {() => void} onclick
 */
export function turnCard({ face, say }, onclick) {
  return h(
    ".mia-turn",
    null,
    h(
      "button.mia-turn-card",
      { type: "button", onclick, "data-focus": true },
      avatar(face, { "aria-hidden": true }),
      h("span.mia-turn-name", null, say),
      h("span.mia-turn-go", null, icon("play")),
    ),
  );
}

/** @param {Board<unknown, { type: string }>} board */
export function createTurns(board) {
  /** @type {"none" | "coming" | "shown" | "declined"} */
  let offer = "none";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {typeof offer} next */
  function show(next) {
    clearTimeout(timer);
    offer = next;
    board.redraw();
  }

  /** @param {SignedInPupil} me */
  function buttons({ partner, together, next, go_on: goesOn }) {
    const { labels } = board;
    const swap = () => board.send({ type: "class-swap" });
    const gold = { text: !board.small, tone: "gold", class: "mia-turn-button" };
    if (next) {
      const onclick = () => show("shown");
      return button({ ...gold, label: labels.my_pass_on, icon: "next", onclick });
    }
    const onclick = () => board.send({ type: "class-go-on" });
    return [
      goesOn && button({ ...gold, label: labels.my_go_on, icon: "next", onclick }),
      partner &&
        !together &&
        h(
          "span.mia-turn-partner",
          null,
          avatar(partner.face, { "aria-label": partner.say, title: partner.say, onclick: swap }),
        ),
    ];
  }

  /** @param {DeviceReply} reply */
  function offerSheet({ me }) {
    if (!me?.next) {
      clearTimeout(timer);
      offer = "none";
      return null;
    }
    if (offer === "none") {
      offer = "coming";
      const { say } = me.next;
      timer = setTimeout(() => {
        show("shown");
        if (board.readsAloud) board.speak(say);
      }, MS_BEFORE_OFFER);
    }
    if (offer !== "shown") return null;
    return sheet(
      board,
      { title: board.labels.my_pass_on, onclose: () => show("declined") },
      turnCard(me.next, () => board.send({ type: "class-pass-on" })),
    );
  }

  return { buttons, sheet: offerSheet };
}
