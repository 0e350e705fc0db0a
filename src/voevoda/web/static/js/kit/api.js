// Talking to the server. The link's token goes in a header, and never into an address.

import { language, t } from "./strings.js";

let token = "";
let clockLag = 0;

export const signIn = (secret) => (token = secret ?? "");

// The server's time in seconds: a phone's own clock may be wrong.
export const now = () => (Date.now() + clockLag) / 1000;

export class Refusal extends Error {
  constructor(status, faults) {
    super(faults[0].text);
    Object.assign(this, { status, faults });
  }
}

export const plainFault = (text) => ({ kind: "illegal", text, full: text, path: [] });

async function request(method, path, { query = {}, body, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const headers = { Authorization: `Bearer ${token}`, "Accept-Language": language };
  headers["Time-Zone"] = Intl.DateTimeFormat().resolvedOptions().timeZone ?? ""; // the table may be on a far-off server
  if (body !== undefined) headers["Content-Type"] = "application/json";
  let answer;
  try {
    const address = `/api${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
    answer = await fetch(address, { method, headers, signal, body: JSON.stringify(body) });
  } catch {
    throw new Refusal(0, [plainFault(t("offline"))]);
  }
  const lag = Date.parse(answer.headers.get("Date")) - Date.now();
  clockLag = Math.abs(lag) > 3000 ? lag : 0;
  if (answer.ok) return answer;
  const refused = await answer.json().catch(() => null);
  throw new Refusal(answer.status, refused?.faults ?? [plainFault(t("offline"))]);
}

const json = (answer) => (answer.status === 204 ? null : answer.json());

export const get = (path, query, signal) => request("GET", path, { query, signal }).then(json);
export const post = (path, body = {}, query, signal) => request("POST", path, { body, query, signal }).then(json);
export const put = (path, body) => request("PUT", path, { body }).then(json);
export const drop = (path) => request("DELETE", path).then(json);
export const postForText = async (path, body) => (await request("POST", path, { body })).text();

export const gamePath = (name) => `/games/${encodeURIComponent(name)}`;

export function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(path, query, name = null) {
  const answer = await request("GET", path, { query });
  const sent = answer.headers.get("Content-Disposition")?.split("''")[1];
  save(await answer.blob(), name ?? decodeURIComponent(sent));
}

export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(0, [plainFault(t("unreadable-file"))]));
    reader.readAsDataURL(file);
  });
}

// Calls `onChange` whenever the stream says so, until the function that it returns is called.
// A hidden tab lets go of its connection, since a browser has only six for a site.
export function follow(path, onChange, onOnline) {
  let current = null;

  async function listen(signal) {
    while (!signal.aborted) {
      try {
        const reader = (await request("GET", path, { signal })).body.getReader();
        onOnline(true);
        for (let part; !(part = await reader.read()).done; ) {
          if (part.value.some((byte) => byte !== 58 && byte !== 10)) onChange(); // not just ":\n"
        }
      } catch (refusal) {
        if (signal.aborted) return;
        onOnline(Boolean(refusal.status));
        if (refusal.status) onChange(); // loading the board again shows the cause
        if ([401, 403, 404].includes(refusal.status)) return;
        await new Promise((wake) => setTimeout(wake, 2500));
      }
      await new Promise((wake) => setTimeout(wake, 500));
    }
  }

  function restart() {
    current?.abort();
    current = new AbortController();
    if (!document.hidden) listen(current.signal);
  }

  restart();
  document.addEventListener("visibilitychange", restart);
  return () => {
    document.removeEventListener("visibilitychange", restart);
    current.abort();
  };
}
