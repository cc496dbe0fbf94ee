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
  const started = startBoard(el, {
    fingerprint: model.get("_fingerprint"),
    remembers: true,
    script,
    listen,
    send: (message) => model.send(message),
  });
  return () => started.then((shell) => shell.destroy());
}

export default { render };
