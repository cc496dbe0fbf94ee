// The page's one line to the teacher's current class, on a server that has a classroom.
/** @import { DeviceReply } from "../views.d.ts" */
import { readItem } from "../kit/storage.js";
import { openSocket } from "./socket.js";

/** @typedef {{ type: string } & Record<string, unknown>} Message */

const root = document.querySelector("meta[name=mia-class]")?.getAttribute("content");
const notebook = document.querySelector("[data-notebook]")?.getAttribute("data-notebook");
const greeting = {
  lesson: notebook?.replace(/^[^/]*\//, ""),
  languages: [document.documentElement.dataset.miaLang],
};
/** @type {Set<(reply: DeviceReply) => void>} */
const listeners = new Set();
/** @type {Map<unknown, { message: Message, resolve: (reply: DeviceReply) => void }>} */
const waiting = new Map();
let count = 0;

const socket = openSocket(`${root}lesson/socket`, {
  onopen() {
    post({ type: "hello" });
    for (const { message } of waiting.values()) post(message);
  },
  /** @param {DeviceReply} reply */
  onmessage(reply) {
    for (const listener of listeners) listener(reply);
    waiting.get(reply.ack)?.resolve(reply);
    waiting.delete(reply.ack);
  },
  onclose: undefined,
});

/** @param {Message} message */
export function post(message) {
  const { type, id } = message;
  // A board's own hello has the link and the browser's languages, which are not the lesson's.
  const said = type === "hello" ? { type, id, ...greeting } : message;
  socket.send({ ...said, class: readItem("class/teacher")?.class });
}

/**
 * It is sent again after a lost connection, until it is answered.
 * @param {Message} message
 * @returns {Promise<DeviceReply>}
 */
export function ask(message) {
  return new Promise((resolve) => {
    const id = `page-${++count}`;
    waiting.set(id, { message: { ...message, id }, resolve });
    post({ ...message, id });
  });
}

/** @param {(reply: DeviceReply) => void} listener */
export function listen(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
