import { readAll } from "./storage.js";

const RESEND_MS = 3000;

// Gives each action an id and sends it again until it is answered; Python plays an id only once.
export function openLine(carrier, { onreply, onwaiting }) {
  const prefix = Math.random().toString(36).slice(2, 10);
  const unanswered = new Map();
  let count = 0;

  function send(action) {
    const message = { ...action, id: `${prefix}-${++count}` };
    unanswered.set(message.id, { message, at: Date.now(), written: "moment" in action && JSON.stringify(action) });
    carrier.send(message);
  }

  function greet() {
    const unsent = location.hash.includes("=") ? location.hash.slice(1) : "";
    const link = Object.fromEntries(new URLSearchParams(`${location.search}&${unsent}`));
    const languages = [link.lang, document.documentElement.dataset.miaLang, ...navigator.languages];
    send({ type: "hello", link, languages, stored: carrier.remembers ? readAll() : {} });
  }

  function resend(olderThan = 0) {
    const late = [...unanswered.values()].filter(({ at, taken }) => !taken && Date.now() - at >= olderThan);
    for (const entry of late) {
      entry.at = Date.now();
      carrier.send(entry.message);
    }
    return late.length > 0;
  }

  const timer = setInterval(() => resend(RESEND_MS) && onwaiting(), 1000);
  const stopListening = carrier.listen((reply) => {
    // Slow work is answered when it is done, and sending it again would only slow it down.
    if (unanswered.has(reply.taken)) unanswered.get(reply.taken).taken = true;
    if (reply.board) onreply(reply, unanswered.delete(reply.ack));
  });

  return {
    send,
    greet,
    // Whether the very same action was the last thing tapped, and has had no answer yet.
    awaits(action) {
      const last = [...unanswered.values()].filter(({ written }) => written).pop();
      return last?.written === JSON.stringify(action);
    },
    busy: () => unanswered.size > 0,
    // For a carrier whose connection has come back.
    resume() {
      const waiting = [...unanswered.values()].filter(({ message }) => message.type !== "hello");
      unanswered.clear();
      greet();
      for (const entry of waiting) {
        unanswered.set(entry.message.id, { ...entry, taken: false });
        carrier.send(entry.message);
      }
    },
    close() {
      clearInterval(timer);
      stopListening();
    },
  };
}
