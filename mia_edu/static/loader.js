// Starts a board in an element. A carrier supplies:
//   fingerprint      the version of the scripts
//   script(name)     a promise of the text of the kit's or a board's script
//   send(message)    and listen(receive), which returns a function that stops listening
//   home             the address of the home page, if the board should offer a way there
//   ondrawn()        optional: called when a board has first been drawn
//   remembers        whether this browser stores the games and the progress
export async function startBoard(element, carrier) {
  const pages = (globalThis.miaEduPages ??= {});
  const page = (pages[carrier.fingerprint] ??= { modules: {}, labels: {}, scripts: {}, styles: [], addStyle });
  // The static site writes each page over the last, and its styles go with it.
  document.head.append(...page.styles.filter((style) => !style.isConnected));
  const load = (name) => (page.scripts[name] ??= run(name));

  async function run(name) {
    try {
      const blob = new Blob([await carrier.script(name)], { type: "text/javascript" });
      const url = URL.createObjectURL(blob);
      (await import(url)).default(page);
      URL.revokeObjectURL(url);
    } catch (error) {
      delete page.scripts[name];
      dispatchEvent(new Event("mia-script-failed"));
      throw error;
    }
  }

  function addStyle(css) {
    if (!css) return;
    page.styles.push(Object.assign(document.head.appendChild(document.createElement("style")), { textContent: css }));
  }

  await load("kit");
  return page.modules["kit/shell.js"].mountShell(element, carrier, page, load);
}
