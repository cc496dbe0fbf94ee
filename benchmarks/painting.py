"""Click to paint, measured inside the page."""

from playwright.sync_api import Page

_MEASURE = """async ([target, watched, event]) => {
  const read = () => document.querySelector(watched).outerHTML;
  const before = read();
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => read() !== before && resolve(observer.disconnect()));
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    observer.observe(document.body, everything);
  });
  const element = document.querySelector(target);
  const start = performance.now();
  if (event === "click") element.click();
  else element.dispatchEvent(new PointerEvent(event, { bubbles: true }));
  await changed;
  // A task posted from a frame's callback runs once that frame has been painted.
  await new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  }));
  return performance.now() - start;
}"""


def click_to_paint(page: Page, target: str, watched: str, event: str = "click") -> float:
    """Milliseconds from an event on `target` to the first frame in which `watched` has changed."""
    elapsed: float = page.evaluate(_MEASURE, [target, watched, event])
    return elapsed
