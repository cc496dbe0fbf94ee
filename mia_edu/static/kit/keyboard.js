const FOCUSABLE = "button:not(:disabled), input, select, textarea, a[href], [tabindex='0']";
const TYPING = "input:not([type=range]), select, textarea";
const IN_VIEW = 0.5;

// Sends keys to a board, and keeps the focus somewhere useful while it is redrawn.
export function watchKeyboard(root, onkey, moment) {
  const openSheet = () => [...root.querySelectorAll("[role=dialog]")].pop();
  const watching = new AbortController();
  const listen = (target, type, hear, capture) => target.addEventListener(type, hear, { capture, signal: watching.signal });
  let opener, sheetDone, pressedAt;

  function onkeydown(event) {
    // Keeps JupyterLab's plain keys from firing while a board has the focus, but not Ctrl+S.
    root.toggleAttribute("data-lm-suppress-shortcuts", !isShortcut(event));
    if (isShortcut(event)) return;
    const own = root.contains(event.target);
    if (boardFor(event) !== root) {
      // Or Space and Enter would press a button that nobody can see.
      if (own) event.target.blur();
      return;
    }
    if (!own) root.focus({ preventScroll: true });
    const { key, shiftKey, repeat } = event;
    const [sheet, target] = [openSheet(), own ? event.target : root];
    if (!repeat) pressedAt = moment();
    sheetDone = false;
    // A key that is held down does not go on into the next screen.
    const outlived = repeat && pressedAt !== moment() && !target.matches(TYPING);
    const used = outlived || (sheet ? keyInSheet(sheet, event) : !target.matches(TYPING) && onkey({ key, shiftKey, repeat, target }));
    if (used) event.preventDefault();
    if (used || !own) event.stopPropagation();
  }
  listen(window, "keydown", onkeydown, true);
  // In JupyterLab a plain letter cuts a cell, and two digits restart the kernel.
  listen(root, "keydown", (event) => isShortcut(event) || event.stopPropagation(), false);
  listen(root, "click", ({ target }) => (sheetDone = Boolean(target.closest("[role=dialog] button") && !target.closest(".mia-sheet-head"))), true);

  return {
    holdFocus() {
      const focused = document.activeElement;
      const hadFocus = root.contains(focused);
      const sheetBefore = openSheet();
      return () => {
        const sheet = openSheet();
        if (sheet && !sheetBefore) opener = hadFocus ? focused : null;
        if (!hadFocus) return;
        const lost = !root.contains(document.activeElement) || document.activeElement.disabled;
        if (!lost && (!sheet || sheet.contains(document.activeElement))) return;
        const scope = sheet ?? root;
        const main = scope.querySelector("[data-focus]");
        // A sheet that has done its job leads on, and one that is dismissed leads back.
        const candidates = [focused, sheetDone && main, sheetBefore && opener, main, scope];
        candidates.find((next) => next && scope.contains(next) && !next.disabled).focus({ preventScroll: true });
      };
    },
    stop: () => watching.abort(),
  };
}

function keyInSheet(sheet, event) {
  if (event.key === "Escape" && sheet.onclose) {
    sheet.onclose();
    return true;
  }
  if (event.key !== "Tab") return false;
  const stops = [...sheet.querySelectorAll(FOCUSABLE)];
  const place = stops.indexOf(document.activeElement);
  const next = event.shiftKey ? Math.max(place, 0) - 1 : (place + 1) % stops.length;
  stops[next < 0 ? stops.length + next : next]?.focus();
  return true;
}

const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;

// The board with the focus while it is in view, or else the one that is. A clicker's keys arrive
// with nothing focused.
function boardFor({ target, key }) {
  const focused = target.closest?.(".mia");
  if (focused ? target.matches(TYPING) || key === "Tab" || shareInView(focused) > IN_VIEW : target !== document.body) return focused;
  const boards = [...document.querySelectorAll(".mia")].filter((board) => key !== "Tab" && shareInView(board) > IN_VIEW);
  return boards.sort((one, other) => shareInView(other) - shareInView(one))[0];
}

function shareInView(board) {
  const { top, bottom, height } = board.getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}
