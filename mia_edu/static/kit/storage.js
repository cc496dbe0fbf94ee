const PREFIX = "mia-edu:";

// Storage may be full, or switched off in a private window; the game goes on without it.
export function readItem(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function readAll() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => key.slice(PREFIX.length)).map((key) => [key, readItem(key)]));
  } catch {
    return {};
  }
}

// A null value removes its key. Returns whether all were written.
export function writeItems(items) {
  try {
    for (const [key, value] of Object.entries(items)) {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}
