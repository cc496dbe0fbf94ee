// A websocket of JSON messages that comes back by itself. `url` is a path, or a function giving one.
// What is sent while it is down is dropped: say again in `onopen` whatever still matters.
// The server ends it for good by closing with a code of 4400 or more.
const PING_MS = 15000;
const ANSWER_MS = 8000;
const LONGEST_PAUSE_MS = 4000;
const FINAL_CODE = 4400;

export function openSocket(url, { onopen, onmessage, onclose }) {
  let socket, retry, deadline, ended;
  let failures = 0;

  function connect() {
    const address = new URL(typeof url === "function" ? url() : url, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    clearTimeout(retry);
    socket = new WebSocket(address);
    expectAnswer();
    socket.onopen = () => {
      heard();
      onopen?.();
    };
    socket.onmessage = ({ data }) => {
      heard();
      failures = 0;
      const message = JSON.parse(data);
      if (message.type !== "pong") onmessage(message);
    };
    socket.onclose = ({ code }) => lost(code);
  }

  function heard() {
    deadline = void clearTimeout(deadline);
  }

  // A locked tablet's socket can look open long after it has died. Only silence shows it.
  function expectAnswer() {
    deadline ??= setTimeout(lost, ANSWER_MS * (1 + Math.min(failures, 4)));
  }

  function drop() {
    heard();
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lost(code) {
    drop();
    if (code >= FINAL_CODE) close();
    // At random, so that a whole class does not come back in the same instant.
    else retry = setTimeout(connect, Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
    onclose?.(code);
  }

  function send(message) {
    const open = socket?.readyState === WebSocket.OPEN;
    if (open) socket.send(JSON.stringify(message));
    return open;
  }

  function check() {
    if (ended || document.hidden) return;
    if (!socket) connect();
    else if (send({ type: "ping" })) expectAnswer();
  }

  function close() {
    ended = true;
    drop();
    clearInterval(heartbeat);
  }

  const heartbeat = setInterval(check, PING_MS);
  for (const event of ["online", "pageshow", "visibilitychange"]) addEventListener(event, check, true);
  // A page that is kept for the Back button must not hold on to the server.
  addEventListener("pagehide", drop);
  connect();
  return { send, close };
}
