// The buttons that send a lesson to the tablets, and the class's answers over the lesson's screen.
/** @import { DeviceReply, LessonButton, LessonLink } from "../../views.d.ts" */
/** @import { Shell } from "../boards.js" */
/** @import { ClassLink } from "./class_link.js" */
import { h, patch } from "../../kit/dom.js";
import { startBoard } from "../../loader.js";
import { ask, listen, post } from "../class_line.js";
import { fingerprint, script } from "../scripts.js";

// Kept for this tab, so that a reload comes back to the answers.
const SHOWN = "mia-edu-answers-shown";
const TABLET = "M4 4h16a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1z";
/** @type {Record<string, string>} */
const ICONS = { practice: `${TABLET}M12 8.5v7M8.5 12h7`, check: `${TABLET}M8 12.5l3 3 5-6.5` };

/** @param {Element} screen */
const cellsOf = (screen) =>
  [...screen.querySelectorAll("[data-cell]")].map((cell) => Number(cell.getAttribute("data-cell")));

/**
 * @param {Element | null | undefined} screen
 * @returns {number} that of the first board on this screen or a later one
 */
const nextCell = (screen) =>
  screen ? (cellsOf(screen)[0] ?? nextCell(screen.nextElementSibling)) : 9999;

/**
 * @param {HTMLElement} slot
 * @param {() => void} turn
 * @returns {ClassLink}
 */
export function offerTablets(slot, turn) {
  const main = document.querySelector("main");
  const cover = Object.assign(document.createElement("div"), { className: "mia-class-answers" });
  /** @type {LessonLink | null | undefined} */
  let link;
  /** @type {HTMLElement | undefined} */
  let screen;
  /** @type {Promise<Shell & { destroy(): void }> | undefined} */
  let starting;
  /** @type {Shell | undefined} */
  let shell;
  let scene = "";
  let shown = sessionStorage.getItem(SHOWN) ?? "";

  const isOnCheck = () =>
    Boolean(screen && cellsOf(screen).some((cell) => link?.check_cells.includes(cell)));

  /** @param {string} name what to show the answers to, or nothing */
  function show(name) {
    shown = name;
    sessionStorage.setItem(SHOWN, name);
    draw();
  }

  /** @param {LessonButton} each */
  function button({ name, label, short, is_sent }) {
    /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
    async function onclick({ detail, currentTarget }) {
      if (detail) currentTarget.blur(); // or the space bar would press it again
      if (detail > 1) return;
      if (shown === name) return show("");
      const { notice } = await ask({ type: `class-${name}`, cell: nextCell(screen) });
      if (notice) alert(notice);
      else show(name);
    }
    const html = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
    const due = { "is-due": name === "check" && isOnCheck() };
    const props = {
      key: name,
      type: "button",
      title: label,
      "aria-label": `${short}: ${label}`,
      class: due,
    };
    return h("button", { ...props, "aria-pressed": is_sent, onclick }, h("span", { html }), short);
  }

  function draw() {
    patch(slot, link?.buttons.map(button));
    slot.parentElement?.classList.toggle("has-class", Boolean(link?.buttons.length));
    if (shown && link && !starting) {
      main?.append(cover);
      starting = startBoard(cover, carrier);
      starting?.then((started) => (shell = started));
    } else if (!shown && starting) {
      starting.then((started) => started.destroy());
      cover.remove();
      starting = shell = undefined;
    }
    main?.classList.toggle("has-answers", Boolean(starting));
  }

  const carrier = {
    fingerprint,
    script,
    remembers: false,
    /** @param {{ type: string, scene?: string }} message */
    send(message) {
      // Set once, so that a press that is sent again cannot land in another check.
      message.scene ??= scene;
      post(message);
    },
    /** @param {(reply: DeviceReply) => void} receive */
    listen: (receive) => listen((reply) => reply.link && receive(reply)),
  };

  listen((reply) => {
    if (reply.link === undefined) return; // the server is busy, and will say so again
    [link, scene] = [reply.link, reply.scene ?? ""];
    show(link?.buttons.some(({ name, is_sent }) => is_sent && name === shown) ? shown : "");
  });
  ask({ type: "class-look" });
  const styles = { rel: "stylesheet", href: new URL("tablets.css", import.meta.url) };
  document.head.append(Object.assign(document.createElement("link"), styles));

  return {
    showing(next) {
      const turned = screen && screen !== next;
      screen = next;
      show(turned ? "" : shown);
    },
    click(press, direction) {
      if (!shown) return false;
      if (!shell || shell.key(press)) return true;
      // The tablets are still on the check, so the projector stays with them.
      if (shown === "check" && direction < 0) return true;
      const ended = shown === "check";
      show("");
      if (ended) ask({ type: "class-stop" });
      // The board underneath has the questions that the class has just answered.
      if (ended && isOnCheck()) turn();
      return true;
    },
  };
}
