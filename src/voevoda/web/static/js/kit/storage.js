// What this browser remembers. With storage turned off, it lasts until the page is closed.

const spare = new Map();

export function recall(key, otherwise = null) {
  if (spare.has(key)) return spare.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(`voevoda:${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`voevoda:${key}`, JSON.stringify(value));
    spare.delete(key);
  } catch {
    spare.set(key, value);
  }
}
