// Switches that belong to this screen rather than to the game.

const values = { moveSound: true, foulSound: true, hints: false };
const listeners = [];

try {
  Object.assign(values, JSON.parse(localStorage.getItem("preferences")));
} catch {
  // Storage can be switched off or damaged; the defaults then serve.
}

export function preference(name) {
  return values[name];
}

export function setPreferences(changes) {
  Object.assign(values, changes);
  try {
    localStorage.setItem("preferences", JSON.stringify(values));
  } catch {
    // The choice still holds until the page is closed.
  }
  for (const listener of listeners) listener();
}

export function onPreferences(listener) {
  listeners.push(listener);
}
