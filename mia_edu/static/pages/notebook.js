// Fills a notebook's page with its outputs. `connect(receive)` returns send({ board, message }),
// and calls receive with
//   { type: "outputs", outputs: [{ cell, html } or { cell, board }] }   each time the notebook has run
//     An output may be { cell, widget }, and the message then has Voilà's settings in `front_end`.
//     Its `scripts`, if it has them, name each board's, to be fetched while the board says hello.
//   { type: "reply", board, message }
//   { type: "loading" | "full" | "offline" | "failed" }                 until the next outputs
import { startBoard } from "../loader.js";
import { addBoard, dropBoards, shellsIn, wake } from "./boards.js";
import { offerCopies } from "./copies.js";
import { homeAsLeft, keepPlace } from "./place.js";
import { fingerprint, script } from "./scripts.js";

export function showNotebook(connect) {
  // The notes and the plan need no Python, and must not take a kernel from the presentation.
  if (["notes", "plan"].includes(document.documentElement.dataset.view)) {
    return addEventListener("hashchange", () => showNotebook(connect), { once: true });
  }
  const page = document.querySelector(".mia-notebook");
  const way = homeAsLeft(page);
  const home = page.classList.contains("is-app") ? way : undefined;
  if (!home) keepPlace(page);
  else document.documentElement.classList.add("has-app");
  const listeners = new Map();
  let layout, ready;

  addEventListener("mia-leaving", dropBoards);
  script("kit");
  const send = connect((message) => {
    if (message.type === "reply") return listeners.get(message.board)?.(message.message);
    ready = message.type === "outputs";
    page.dataset.state = ready ? "ready" : message.type;
    offerCopies(page.querySelector(".mia-status-copies"), ["offline", "failed", "full"].includes(message.type));
    if (ready) show(message);
  });

  function show({ outputs, front_end, scripts = [] }) {
    const next = outputs.map(({ cell, board, widget }) => [cell, board, widget]).join();
    if (layout === next) shellsIn(page).forEach((shell) => shell.resume());
    else if (layout !== undefined) location.reload();
    else {
      layout = next;
      for (const early of page.querySelectorAll(".is-early")) early.remove();
      outputs.forEach((output) => place(output, scripts[output.board]));
      if (front_end) showWidgets(front_end);
      if (home) wake(page);
      page.dispatchEvent(new Event("mia-outputs"));
    }
  }

  async function showWidgets(config) {
    const { startFrontEnd } = await import("./stock_widgets.js");
    // A tap keeps the kernel, or brings a new one, whose other widgets make the page reload.
    startFrontEnd(page, config, () => send({ board: null }));
    page.classList.add("has-board");
  }

  function place({ cell, html, board, widget }, scriptName) {
    const cellOutputs = page.querySelector(`[data-cell="${cell}"]`);
    if (!cellOutputs || html === "") return;
    const element = cellOutputs.appendChild(document.createElement("div"));
    element.className = html ? "mia-output" : `mia-output ${widget ? "is-widget" : "is-board"}`;
    if (html) element.appendChild(document.createElement("div")).innerHTML = html;
    else if (widget) element.dataset.widget = widget;
    else {
      addBoard(element, () => {
        if (scriptName) script(scriptName);
        return startBoard(element, carrierFor(board));
      });
    }
  }

  function carrierFor(board) {
    return {
      fingerprint,
      script,
      home,
      remembers: true,
      ondrawn: () => page.classList.add("has-board"),
      // A new kernel must hear the hello first; resume() says it, and then all that went unanswered.
      send: (message) => ready && send({ board, message }),
      listen(receive) {
        listeners.set(board, receive);
        return () => listeners.delete(board);
      },
    };
  }
}
