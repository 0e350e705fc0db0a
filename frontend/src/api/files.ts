// Files to and from the server.

import { t } from "../ui/strings";
import { type Params, type Route, Refusal, plainFault, request } from "./client";
import type { Upload } from "./types";

export function save(blob: Blob, name: string) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download<R extends Route<"get">>(
  route: R,
  params: Params<R, "get">,
  name?: string,
) {
  const answer = await request("get", route, params);
  const sent = answer.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  save(await answer.blob(), name ?? decodeURIComponent(sent));
}

export function upload(file: File): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, content: (reader.result as string).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(0, [plainFault(t("unreadable-file"))]));
    reader.readAsDataURL(file);
  });
}

export const uploads = (files: File[]) => Promise.all(files.map(upload));
