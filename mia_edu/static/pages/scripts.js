// The part of a carrier that fetches the kit's and the boards' scripts from beside this module.
const assets = new URL("..", import.meta.url);
const RETRY_MS = 2000;
// After these the page says so, until the script comes.
const QUIET_TRIES = 3;
const fetched = new Map();

export const fingerprint = assets.pathname.split("/").slice(-2)[0];

export async function script(name) {
  if (!fetched.has(name)) fetched.set(name, keepFetching(new URL(`bundles/${name}.js`, assets)));
  // The kit has no typeface of its own here, and a board drawn before the page's came would jump.
  await document.fonts.load("1em Mia").catch(() => {});
  return fetched.get(name);
}

async function keepFetching(url) {
  for (let tries = 1; ; tries++) {
    const text = await fetch(url).then((answer) => answer.ok && answer.text()).catch(() => null);
    if (text && tries > QUIET_TRIES) dispatchEvent(new Event("mia-script-came"));
    if (text) return text;
    if (tries >= QUIET_TRIES) dispatchEvent(new Event("mia-script-failed"));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
