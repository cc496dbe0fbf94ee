// Starts Pyodide and hands the page's messages to mia_edu/site/in_browser.py.
const RETRY_MS = 2000;
const say = (state) => postMessage({ state });
const fetchOnce = fetch.bind(self);

// A dropped connection is tried again. A file that the host does not have is a failure.
async function download(url) {
  for (;;) {
    const answer = await fetchOnce(url).catch(() => null);
    if (answer?.status >= 400 && answer.status < 500 && answer.status !== 429) throw new Error(`${answer.status}: ${url}`);
    const content = answer?.ok && (await answer.blob().catch(() => null));
    if (content) return content;
    say("offline");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function unpacked(url) {
  const packed = await download(`${url}.bin`);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function start({ runtime, code }) {
  const [loader, glue, wasm, library, lock, archive] = await Promise.all([
    download(`${runtime}pyodide.js`),
    unpacked(`${runtime}pyodide.asm.js`),
    unpacked(`${runtime}pyodide.asm.wasm`),
    download(`${runtime}python_stdlib.zip`),
    download(`${runtime}pyodide-lock.json`),
    download(code),
  ]);
  say("loading");
  // Pyodide fetches its parts by name. It is answered from what is here, and can reach nothing else.
  const parts = { "pyodide.asm.wasm": wasm.slice(0, wasm.size, "application/wasm"), "python_stdlib.zip": library, "pyodide-lock.json": lock };
  self.fetch = async (url) => new Response(parts[String(url).split("/").at(-1)]);
  importScripts(...[glue, loader].map((script) => URL.createObjectURL(script.slice(0, script.size, "text/javascript"))));
  const pyodide = await loadPyodide({ indexURL: runtime });
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  const python = pyodide.pyimport("mia_edu.site.in_browser");
  say("started");
  // One at a time, so that a page that is asked for meanwhile does not wait for them all.
  const warm = () => python.warm_one() && setTimeout(warm, 50);
  setTimeout(warm, 50);
  return python;
}

onmessage = ({ data }) => {
  const started = start(data);
  let receive, current;
  started.catch((error) => {
    console.error(error);
    say("failed");
  });
  onmessage = ({ data: { visit, notebook, text } }) =>
    started.then((python) => {
      const post = (text) => postMessage({ visit: current, text });
      try {
        if (!notebook) return receive(text);
        receive?.destroy();
        [current, receive] = [visit, undefined];
        receive = python.run(notebook, post);
      } catch (error) {
        console.error(error);
        post(JSON.stringify({ type: "failed" }));
      }
    }, () => {});
};
