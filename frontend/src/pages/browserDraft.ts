// The first release kept one unfinished scenario in the browser. It moves to the server.

import { post, put } from "../api/client";
import type { Upload } from "../api/types";
import { recall, remember } from "../ui/storage";

interface Kept {
  rules: string;
  text: string | null;
  data: unknown;
}

export async function migrateBrowserDraft() {
  const kept = recall<Kept | null>("draft", null);
  if (!kept) return;
  const { id: draft, revision } = await post("/drafts", {}, { system: kept.rules });
  await post("/drafts/{draft}/files", { draft }, { files: recall<Upload[]>("draft-files", []) });
  const content = kept.text === null ? { data: kept.data } : { text: kept.text };
  await put("/drafts/{draft}", { draft }, { revision, ...content });
  remember("draft", null);
  remember("draft-files", null);
}
