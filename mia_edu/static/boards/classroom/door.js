// Joining: the class code on a number pad, a wall of names, and three secret pictures.
import { chime } from "../../kit/audio.js";
import { button, sheet } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { paged } from "../../kit/paging.js";
import { avatar } from "../../parts/avatars.js";

const ERASE = "M9 5h12v14H9l-6-7zM13 9.5l4 5M17 9.5l-4 5";

export function createDoor(board) {
  let shown, chosen, visiting;
  // The digits or pictures tapped so far.
  let taps = [];

  function set(next) {
    taps = next;
    board.redraw();
  }

  function choose(id) {
    chosen = id;
    // The reply is in this child's language, and is read aloud if they need it.
    board.send({ type: "class-name", pupil: id }, null);
    set([]);
  }

  function title(text, { before, spoken = text } = {}) {
    return h(".mia-bar", null, before, h("h1.mia-class-title", null, text), board.speakButton(spoken), board.tools());
  }

  const erase = () =>
    button({ label: board.labels.erase, icon: ERASE, "data-repeats": true, disabled: !taps.length, onclick: () => set(taps.slice(0, -1)) });

  function tapDigit(digit) {
    chime("tap");
    const code = [...taps, digit];
    if (code.length < shown.digits) return set(code);
    board.send({ type: "class-code", code: code.join("") });
    set([]);
  }

  function codePad(view) {
    const slot = (_, place) => h("span", { class: { "is-due": place === taps.length } }, taps[place]);
    const key = (digit) => button({ label: digit, tone: "paper", onclick: () => tapDigit(digit) });
    return [
      title(view.say),
      h(
        ".mia-door-code",
        null,
        h(".mia-door-digits", { role: "img", "aria-label": taps.join(" ") || view.say }, Array.from({ length: view.digits }, slot)),
        h(".mia-door-pad", null, [..."1234567890"].map(key), erase()),
      ),
    ];
  }

  function names(view) {
    const tile = ({ id, name, picture, had_turn }) =>
      h(
        "button.mia-door-name",
        { key: id, type: "button", class: { "has-had-turn": had_turn }, title: had_turn && board.labels.had_turn, onclick: () => choose(id) },
        had_turn && icon("check"),
        avatar(view.faces[picture], { "aria-hidden": true }),
        h("span", null, name),
      );
    const visit = (open) => {
      visiting = open;
      board.redraw();
    };
    const guest = h("button.mia-door-name.is-guest", { type: "button", onclick: () => visit(true) }, icon("person"), h("span", null, board.labels.guest));
    const back = button({ label: view.for_friend ? board.labels.leave : board.labels.other_class, icon: "leave", onclick: () => board.send({ type: "class-other-class" }) });
    const asks = view.for_friend ? board.labels.who_else : board.labels.who;
    const count = view.pupils.length + view.guests;
    return [
      title(`${view.title} · ${asks}`, { before: back, spoken: asks }),
      h(
        ".mia-door-names",
        { class: count > 24 ? "is-many" : count > 12 ? "is-some" : "is-few" },
        paged(board, "names", [...view.pupils.map(tile), ...(view.guests ? [guest] : [])], board.small ? 20 : 45),
        !count && h("p", null, board.labels.nobody_listed),
      ),
      visiting && view.guests && guestSheet(() => visit(false)),
    ];
  }

  function guestSheet(onclose) {
    const onsubmit = (event) => {
      event.preventDefault();
      board.send({ type: "class-guest", name: event.target.elements.guest.value });
    };
    return sheet(
      board,
      { title: board.labels.guest_name, onclose },
      h(
        "form.mia-door-guest",
        { onsubmit },
        h("input.mia-input", { name: "guest", "aria-label": board.labels.guest_name, required: true, maxlength: 30, autocomplete: "off", "data-focus": true }),
        button({ label: board.labels.enter, icon: "check", tone: "green", type: "submit" }),
      ),
    );
  }

  function password(view, pupil) {
    const full = taps.length === view.length;
    const signIn = (pictures) => board.send({ type: "class-sign-in", pupil: pupil.id, pictures, new: pupil.new });
    const tap = (picture) => {
      if (full) return;
      chime("tap");
      const pictures = [...taps, picture];
      // A new password stays on screen, to be learnt, until the child says so.
      if (pictures.length < view.length || pupil.new) return set(pictures);
      signIn(pictures);
      set([]);
    };
    const slot = (_, place) =>
      taps[place] ? avatar(view.faces[taps[place]]) : h("span.mia-door-slot", { class: { "is-due": place === taps.length } }, icon("lock"));
    const { labels } = board;
    const prompt = !pupil.new ? labels.password : full ? labels.remember : labels.new_password;
    return [
      title(prompt, { before: button({ label: labels.leave, icon: "leave", onclick: () => choose(null) }) }),
      h(
        ".mia-door-secret",
        null,
        h(
          ".mia-door-mine",
          null,
          h(".mia-door-who.mia-paper", null, avatar(view.faces[pupil.picture], { "aria-hidden": true }), h("span", null, pupil.name)),
          h(".mia-door-slots", null, Array.from({ length: view.length }, slot)),
          h(
            ".mia-door-actions",
            null,
            erase(),
            pupil.new && button({ label: labels.enter, icon: "check", text: true, tone: "gold", disabled: !full, onclick: () => signIn(taps) }),
          ),
        ),
        h(".mia-door-pictures.mia-tray", null, view.pictures.map((picture) => avatar(view.faces[picture], { onclick: () => tap(picture) }))),
      ),
    ];
  }

  return {
    title,
    before(view, old) {
      if (view.step !== old?.step) [taps, chosen, visiting] = [[], view.called, false];
      // Pictures for a first password mean nothing once the name has one, nor the other way round.
      const isNew = (each) => each?.pupils?.find(({ id }) => id === chosen)?.new;
      if (isNew(view) !== isNew(old)) taps = [];
      shown = view;
    },
    draw(view) {
      if (view.step === "code") return codePad(view);
      const pupil = view.pupils.find(({ id }) => id === chosen);
      return pupil ? password(view, pupil) : names(view);
    },
    key({ key }) {
      if (shown.step !== "code") return false;
      if (key === "Backspace") set(taps.slice(0, -1));
      else if (/^\d$/.test(key)) tapDigit(key);
      else return false;
      return true;
    },
  };
}
