// Talking to the server. The link's token goes in a header, and never into an address.

import { language, t } from "../ui/strings";
import type { paths } from "./schema";
import type { Fault, Full } from "./types";

type Method = "get" | "post" | "put" | "delete";
type Unprefixed<P> = P extends `/api${infer Rest}` ? Rest : never;

export type Route<M extends Method> = Unprefixed<
  { [P in keyof paths]: paths[P] extends Record<M, object> ? P : never }[keyof paths]
>;
type Operation<R extends string, M extends Method> = paths[`/api${R}` & keyof paths][M];
type Part<O, K extends string> = O extends { parameters: { [P in K]?: infer T } }
  ? [NonNullable<T>] extends [never]
    ? object
    : NonNullable<T>
  : object;
/** Those of the path and of the query together. */
export type Params<R extends string, M extends Method> = Part<Operation<R, M>, "path"> &
  Part<Operation<R, M>, "query">;
type Json<T> = T extends { content: { "application/json": infer J } } ? J : null;
export type Body<R extends string, M extends Method> =
  Operation<R, M> extends { requestBody: infer B } ? Json<B> : null;
export type Answer<R extends string, M extends Method> =
  Operation<R, M> extends { responses: infer S }
    ? Full<Json<S[keyof S & (200 | 201 | 204)]>>
    : never;

let token = "";
let clockLag = 0;

export function signIn(secret: string | null) {
  token = secret ?? "";
}

/** The server's time in seconds: a phone's own clock may be wrong. */
export const now = () => (Date.now() + clockLag) / 1000;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly faults: Fault[],
  ) {
    super(faults[0]?.text);
  }
}

export function plainFault(text: string, kind = "illegal"): Fault {
  return { kind, code: "", text, full: text, path: [], line: null };
}

function addressOf(route: string, params: object): string {
  const left = new Map(Object.entries(params) as [string, string | number | boolean | null][]);
  const path = route.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(left.get(name));
    left.delete(name);
    return encodeURIComponent(value);
  });
  const given = [...left].filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `/api${path}${query && `?${query}`}`;
}

export async function request<M extends Method, R extends Route<M>>(
  method: M,
  route: R,
  params: Params<R, M>,
  body?: Body<R, M>,
  signal?: AbortSignal,
): Promise<Response> {
  const headers = {
    Authorization: `Bearer ${token}`,
    "Accept-Language": language,
    "Content-Type": "application/json",
    // The table may be on a far-off server.
    "Time-Zone": Intl.DateTimeFormat().resolvedOptions().timeZone ?? "",
  };
  const sent = {
    method: method.toUpperCase(),
    headers,
    signal,
    body: body && JSON.stringify(body),
  };
  const answer = await fetch(addressOf(route, params), sent).catch(() => null);
  if (!answer) throw new Refusal(0, [plainFault(t("offline"))]);
  const lag = Date.parse(answer.headers.get("Date") ?? "") - Date.now();
  clockLag = Math.abs(lag) > 3000 ? lag : 0;
  if (answer.ok) return answer;
  const refused = (await answer.json().catch(() => null)) as { faults: Fault[] } | null;
  throw new Refusal(answer.status, refused?.faults ?? [plainFault(t("offline"))]);
}

async function json<T>(asked: Promise<Response>): Promise<T> {
  const answer = await asked;
  try {
    return (answer.status === 204 ? null : await answer.json()) as T;
  } catch {
    throw new Refusal(0, [plainFault(t("offline"))]);
  }
}

export const get = <R extends Route<"get">>(
  route: R,
  params: Params<R, "get">,
  signal?: AbortSignal,
) => json<Answer<R, "get">>(request("get", route, params, undefined, signal));

export const post = <R extends Route<"post">>(
  route: R,
  params: Params<R, "post">,
  body: Body<R, "post">,
  signal?: AbortSignal,
) => json<Answer<R, "post">>(request("post", route, params, body, signal));

export const put = <R extends Route<"put">>(
  route: R,
  params: Params<R, "put">,
  body: Body<R, "put">,
) => json<Answer<R, "put">>(request("put", route, params, body));

export const remove = <R extends Route<"delete">>(route: R, params: Params<R, "delete">) =>
  json<null>(request("delete", route, params));
