const MAX_BYTES = 4_000_000;
let chooser;

export function download({ name, text, type = "application/json" }) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

// Asks for a file and sends its bytes, as base64 in `data`, so that Python decides the encoding.
// `instead` may take a file for itself, by returning something true.
export function upload(board, action, accept, { multiple = false, instead = (_file) => false } = {}) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple, hidden: true });
  // iOS may discard an input that is not in the page. It stays there until the next one comes.
  chooser?.remove();
  chooser = document.body.appendChild(input);
  input.onchange = () => sendFiles(board, action, [...input.files].filter((file) => !instead(file)), multiple);
  input.click();
}

// One of `several` that cannot be sent goes as its name and a `fault`, to be listed with the rest.
export function sendFiles(board, action, files, several) {
  for (const file of files) {
    const send = (content) => board.send({ ...action, name: file.name, ...content });
    if (file.size > MAX_BYTES) {
      if (several) send({ fault: "too_big" });
      else board.notify(board.labels.too_big);
      continue;
    }
    const reader = new FileReader();
    reader.onload = () => send({ data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => several && send({ fault: "unread" });
    reader.readAsDataURL(file);
  }
}
