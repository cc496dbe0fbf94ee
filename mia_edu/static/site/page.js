// Connects a notebook's page to Python in a worker, for the site that has no server.
import { showNotebook } from "../pages/notebook.js";
import { runNotebook } from "./python.js";

const { notebook } = document.querySelector(".mia-notebook").dataset;

showNotebook((receive) => runNotebook(notebook, receive));
