const FOCUSABLE = "button:not(:disabled), input, select, textarea, a[href], [tabindex='0']";
const TYPING = "input:not([type=range]), select, textarea";

// Sends keys to a board, and keeps the focus somewhere useful while it is redrawn.
export function watchKeyboard(root, onkey) {
  const openSheet = () => [...root.querySelectorAll("[role=dialog]")].at(-1);
  let opener;

  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A clicker's keys arrive with nothing focused; they go to the board that is on screen.
    const unclaimed = event.target === document.body && mostVisibleBoard() === root;
    if (!root.contains(event.target) && !unclaimed) return;
    const sheet = openSheet();
    const used = sheet ? keyInSheet(sheet, event) : !event.target.matches(TYPING) && onkey(event);
    if (!used) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", onkeydown, true);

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
        const candidates = [focused, sheetBefore && opener, scope.querySelector("[data-focus]"), scope];
        candidates.find((next) => next && scope.contains(next) && !next.disabled).focus({ preventScroll: true });
      };
    },
    stop: () => removeEventListener("keydown", onkeydown, true),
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
  stops.at(next)?.focus();
  return true;
}

function mostVisibleBoard() {
  const visible = (board) => {
    const { top, bottom, height } = board.getBoundingClientRect();
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  };
  return [...document.querySelectorAll(".mia")].find((board) => visible(board) > 0.7);
}
