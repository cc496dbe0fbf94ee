// Connects a notebook's page to Python in a worker, for the site that has no server.
import { showNotebook } from "../pages/notebook.js";

const { root, notebook } = document.querySelector(".mia-notebook").dataset;
// The page names its copies of Pyodide and of our Python in this script's address.
const named = new URL(import.meta.url).searchParams;
const address = (name) => new URL(root + named.get(name), location.href).href;

showNotebook((receive) => {
  const worker = new Worker(new URL("worker.js", import.meta.url));
  worker.onmessage = ({ data }) => receive(JSON.parse(data));
  worker.onerror = () => receive({ type: "failed" });
  worker.postMessage({ notebook, runtime: address("runtime"), code: address("code") });
  return (message) => worker.postMessage(JSON.stringify(message));
});
