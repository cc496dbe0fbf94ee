// The tab's one Python, in a worker. It outlives a change of page: see navigation.js.

/** @typedef {{ type: string } & Record<string, unknown>} Said */

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<void> | undefined} */
let started;
/** @type {(said: Said) => void} */
let hear = () => {};
let visit = 0;

/** What the export wrote into a page about the site. */
export function siteOf(page = document) {
  const written = page.querySelector("meta[name=mia-site]")?.getAttribute("content");
  /** @type {{ root: string, runtime: string, code: string, version: string }} */
  const site = JSON.parse(written ?? "{}");
  return site;
}

/** Starts it if it is not running, and gives when it is. */
export function startPython() {
  started ??= new Promise((resolve) => {
    const { root, runtime, code } = siteOf();
    const address = (/** @type {string} */ path) => new URL(root + path, location.href).href;
    const fail = () => {
      worker?.terminate();
      started = undefined; // the next page tries again
      hear({ type: "failed" });
    };
    worker = new Worker(new URL("worker.js", import.meta.url));
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data.state === "started") resolve();
      else if (data.state === "failed") fail();
      else if (data.state) hear({ type: data.state });
      else if (data.visit === visit) hear(JSON.parse(data.text));
    };
    worker.postMessage({ runtime: address(runtime), code: address(code) });
  });
  return started;
}

/**
 * Runs a notebook in place of the last one, and returns the way to its boards.
 * @param {string} notebook
 * @param {(said: Said) => void} receive
 */
export function runNotebook(notebook, receive) {
  const mine = ++visit;
  hear = (said) => mine === visit && receive(said);
  addEventListener("mia-leaving", () => visit++, { once: true });
  startPython();
  worker?.postMessage({ visit, notebook });
  return (/** @type {object} */ message) =>
    mine === visit && worker?.postMessage({ text: JSON.stringify(message) });
}
