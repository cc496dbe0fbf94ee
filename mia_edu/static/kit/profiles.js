// Who is playing on this device. `draw` gives the sheet and `button` opens it.
export function createProfiles() {
  return { button: () => null, draw: () => null };
}
