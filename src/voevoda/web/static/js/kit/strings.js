// The page's own strings, which come from the server's catalogue.

import { recall, remember } from "./storage.js";

const readsRussian = navigator.languages.find((tag) => /^(ru|en)\b/.test(tag))?.startsWith("ru");
let strings = {};

export let language = recall("language", readsRussian ? "ru" : "en");

export async function speak(chosen = null) {
  const wanted = chosen ?? language;
  const answer = await fetch("/api/strings", { headers: { "Accept-Language": wanted } });
  strings = await answer.json();
  language = document.documentElement.lang = wanted;
  if (chosen) remember("language", chosen);
}

export function t(key, values = {}) {
  if (!(key in strings)) throw new Error(`No words for ${key}`);
  return strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function moment(seconds) {
  return new Date(seconds * 1000).toLocaleString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}
