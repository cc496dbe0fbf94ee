// The carrier of a pupil's tablet, the teacher's page and the projector: one websocket to the server.
import { readItem, writeItems } from "../kit/storage.js";
import { startBoard } from "../loader.js";
import { fingerprint, script } from "../pages/scripts.js";
import { openSocket } from "../pages/socket.js";

// The server hangs up on a longer message, and the board would send it for ever.
const LONGEST_FROM_PUPIL = 16000;
const LONGEST_FROM_TEACHER = 5_900_000;

const main = document.querySelector("main");
const lost = document.querySelector(".mia-device-lost");
const { kind, root } = main.dataset;
const isPupil = kind === "classroom";
const link = new URLSearchParams(location.search);

// What the server gave us to come back with: a pupil's token, or the teacher's class and tab.
let pass = { ...readItem(`class/${kind}`), ...fromLink() };
let scene, receive, shell;

const device = readItem("class/device") ?? Math.random().toString(36).slice(2);
writeItems({ "class/device": device });

function fromLink() {
  const code = location.pathname.match(/class\/(\d+)$/)?.[1];
  if (code) return { code, key: link.get("key") };
  return link.has("class") ? { class: link.get("class") } : {};
}

function keep(next) {
  if (!next || JSON.stringify(next) === JSON.stringify(pass)) return;
  pass = next;
  writeItems({ [`class/${kind}`]: pass });
  if (!isPupil && link.has("class") && pass.class) {
    link.set("class", pass.class);
    history.replaceState(null, "", `?${link}`);
  }
  // The pass stands for the link from here on, even if the child goes on to another class.
  if (isPupil && readItem(`class/${kind}`)) history.replaceState(null, "", `${root}class${link.has("lang") ? `?lang=${link.get("lang")}` : ""}`);
}

function send(message) {
  if (message.type === "hello") return socket.send({ type: "hello", id: message.id, languages: message.languages, device, ...pass });
  // Set once, so that a tap sent again later cannot land in another game.
  message.scene ??= scene;
  const tooLong = new Blob([JSON.stringify(message)]).size > (isPupil ? LONGEST_FROM_PUPIL : LONGEST_FROM_TEACHER);
  socket.send(tooLong ? { type: isPupil ? "class-too-long" : "oversized", id: message.id } : message);
}

const socket = openSocket(`${root}${isPupil ? "class" : kind}/socket`, {
  onopen() {
    lost.hidden = true;
    shell?.resume();
  },
  onmessage(reply) {
    keep(reply.pass);
    scene = reply.scene;
    main.querySelector(".mia-device-status")?.remove();
    receive(reply);
  },
  onclose: () => (lost.hidden = false),
});

script(kind);
startBoard(main, {
  fingerprint,
  script,
  send,
  remembers: false,
  listen: (listener) => ((receive = listener), () => {}),
}).then((started) => (shell = started));
