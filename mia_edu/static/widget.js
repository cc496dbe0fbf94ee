// The carrier for Jupyter's widget messages. It is appended to loader.js.
function render({ model, el }) {
  const listen = (receive) => {
    model.on("msg:custom", receive);
    return () => model.off("msg:custom", receive);
  };
  const script = (name) =>
    new Promise((resolve) => {
      const stop = listen((reply) => {
        if (reply.script_name !== name) return;
        stop();
        resolve(reply.script);
      });
      model.send({ type: "script", name });
    });
  // In an HBox it takes its share of the width, and a `layout` with a height is filled.
  el.classList.add("mia-widget");
  const started = startBoard(el, {
    fingerprint: model.get("_fingerprint"),
    remembers: true,
    script,
    listen,
    send: (message) => model.send(message),
    ondrawn: () => el.append(hidingPicture(model.get("_picture_id"))),
  });
  // A presentation looks for it there.
  started.then((shell) => (el.miaShell = shell));
  return () => started.then((shell) => shell.destroy());
}

// The output before a board is its picture, for readers with no kernel.
function hidingPicture(id) {
  const hidden = "{ position: absolute; width: 0; height: 0; visibility: hidden; }";
  return Object.assign(document.createElement("style"), { textContent: `img[src*="${id}"], #${id} ${hidden}` });
}

export default { render };
