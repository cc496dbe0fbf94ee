// Connects a notebook's page to the kernel that the server keeps for this tab.
import { showNotebook } from "./notebook.js";
import { openSocket } from "./socket.js";

const TAB_KEY = "mia-edu-tab";
const { root, notebook } = document.querySelector(".mia-notebook").dataset;
const path = notebook.split("/").map(encodeURIComponent).join("/");

// The id outlives a reload, which therefore finds its kernel again.
function tabId(renew) {
  const fresh = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
  try {
    if (renew || !sessionStorage.getItem(TAB_KEY)) sessionStorage.setItem(TAB_KEY, fresh);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return fresh;
  }
}

function connect(receive) {
  let socket;

  function open(tab) {
    socket = openSocket(`${root}kernel/${path}?${new URLSearchParams({ tab, link: location.search })}`, {
      onmessage(message) {
        if (message.type === "replaced") {
          socket.close();
          receive({ type: "loading" });
          open(tabId(true));
        } else receive(message);
      },
      onclose: () => receive({ type: "offline" }),
    });
  }

  open(tabId());
  return (message) => socket.send(message);
}

showNotebook(connect);
