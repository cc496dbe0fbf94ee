// What each page of the site does: starts Python, and then has the site kept for use offline.
import { keepToWindow } from "./navigation.js";
import { siteOf, startPython } from "./python.js";

const keeper = new URL(`${siteOf().root}offline.js`, location.href);

async function keepOffline() {
  // After Python has come, so that nothing takes a slow network from it.
  await startPython();
  // Only a secure address has these. Without them the site works as long as the network does.
  const registration = await navigator.serviceWorker?.register(keeper).catch(() => null);
  registration?.update().catch(() => {});
  if (!sessionStorage.getItem("mia-edu-asked-to-keep")) navigator.storage?.persist?.();
  sessionStorage.setItem("mia-edu-asked-to-keep", "yes");
}

keepToWindow();
// A sister's homework link may differ from the open one only after the "#".
addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
const isTooOld = document.querySelector("#mia-needs[data-fault=old]");
if (!isTooOld && document.documentElement.dataset.view !== "notes") keepOffline().catch(() => {});
