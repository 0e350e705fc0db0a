// What this browser remembers. With storage turned off, it lasts until the page is closed.

const spare = new Map<string, unknown>();

export function recall<T>(key: string, otherwise: T): T {
  if (spare.has(key)) return (spare.get(key) as T) ?? otherwise;
  try {
    return (JSON.parse(localStorage.getItem(`voevoda:${key}`) ?? "null") as T) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown) {
  try {
    localStorage.setItem(`voevoda:${key}`, JSON.stringify(value));
    spare.delete(key);
  } catch {
    spare.set(key, value);
  }
}
