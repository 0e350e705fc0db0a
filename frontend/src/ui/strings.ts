// The page's own strings, which come from the server's catalogue.

import { recall, remember } from "./storage";

let strings: Record<string, string> = {};

export let language = "en";

export async function speak(chosen?: string) {
  const preferred = navigator.languages.find((tag) => /^(ru|en)\b/.test(tag))?.slice(0, 2);
  const wanted = chosen ?? recall("language", preferred ?? "en");
  const answer = await fetch("/api/strings", { headers: { "Accept-Language": wanted } });
  strings = (await answer.json()) as Record<string, string>;
  language = document.documentElement.lang = wanted;
  if (chosen) remember("language", chosen);
}

export function t(key: string, values: Record<string, string | number> = {}): string {
  const pattern = strings[key];
  if (pattern === undefined) throw new Error(`No words for ${key}`);
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function someOf(names: string[], most: number): string {
  const first = names.slice(0, most).join(", ");
  return names.length > most ? t("and-more", { names: first, count: names.length - most }) : first;
}

export function moment(seconds: number): string {
  const date = new Date(seconds * 1000);
  return date.toLocaleString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}
