// A field that takes one of the GM's pictures, which the server keeps with the draft.

import { post, remove, request } from "../api/client";
import { upload } from "../api/files";
import { type Path, asText, valueAt, withValue } from "../forms/data";
import { FileButton, IconButton } from "../ui/buttons";
import { useAction } from "../ui/hooks";
import { Select } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import type { WithEditing } from "./editing";

const PICTURE = /\.(png|jpe?g)$/i;

export function PictureField({
  editing,
  path,
  label,
}: WithEditing & { path: Path; label: string }) {
  const { data, draft, pictures, board, at } = editing;
  const action = useAction();
  const name = asText(valueAt(data, path));
  const image = name && pictures.get(name);
  const others = draft.saved.files.filter((file) => PICTURE.test(file) && file !== name);
  const isLand = board.kind === "provinces" && path[0] === "map";

  function set(file?: string, shape = 1.5) {
    let changed = withValue(draft.now.data, path, file);
    if (isLand && !file) changed = withValue(changed, ["map"], undefined);
    // A picture is stretched over the provinces that are there, and not the other way round.
    if (isLand && file && !valueAt(changed, ["map", "size"])) {
      const [right = 1, bottom = 1] = board.place([board.bounds.maxX, board.bounds.maxY]) ?? [];
      const width = Math.max(right, bottom * shape);
      changed = withValue(changed, ["map", "size"], [width, width / shape].map(Math.ceil));
    }
    draft.change(changed);
  }

  async function add(file: File) {
    // Another piece may show a file of the same name.
    let key = file.name;
    for (let number = 2; draft.saved.files.includes(key); number++)
      key = file.name.replace(/(\.\w+)?$/, ` (${number})$1`);
    await post("/drafts/{draft}/files", at, { files: [{ ...(await upload(file)), name: key }] });
    try {
      const { width, height } = await createImageBitmap(
        await (await request("get", "/drafts/{draft}/picture", { ...at, key })).blob(),
      );
      set(key, width / height);
    } catch (refusal) {
      await remove("/drafts/{draft}/files", { ...at, name: key });
      throw refusal;
    }
    await draft.save();
  }

  return (
    <div class="stack close">
      <div class="row tight">
        {image && <img class="thumbnail" src={image.src} alt={label} />}
        <FileButton
          look="small"
          accept="image/png,image/jpeg"
          onFiles={([file]) => file && action.run(() => add(file))}
        >
          {t(action.busy ? "saving" : "choose-picture")}
          <span class="unseen">: {label}</span>
        </FileButton>
        {others.length > 0 && (
          <Select
            class="adding"
            aria-label={t("same-picture")}
            value=""
            onChange={(file) => set(file)}
            options={[
              { value: "", label: t("same-picture") },
              ...others.map((file) => ({ value: file, label: file })),
            ]}
          />
        )}
        {name && (
          <IconButton label={t("remove", { name: label })} onClick={() => set()}>
            ✕
          </IconButton>
        )}
      </div>
      <Faults faults={action.faults} />
    </div>
  );
}
