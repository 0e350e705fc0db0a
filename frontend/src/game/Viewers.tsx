// Whose view, and which turn, the page shows.

import type { Board } from "../api/types";
import { IconButton } from "../ui/buttons";
import { Select } from "../ui/inputs";
import { t } from "../ui/strings";

interface ViewersProps {
  viewers: { id: string; name: string }[];
  value: string | null;
  onChange: (viewer: string | null) => void;
}

export function Viewers({ viewers, value, onChange }: ViewersProps) {
  const options = [
    { value: null, label: t("view-as-gm") },
    ...viewers.map(({ id, name }) => ({ value: id, label: t("view-as", { name }) })),
    { value: "public", label: t("view-as-public") },
  ];
  return <Select aria-label={t("viewer")} options={options} value={value} onChange={onChange} />;
}

export function Stepper({
  board,
  lookAt,
}: {
  board: Board;
  lookAt: (turn: number | null) => void;
}) {
  const { turn, start_turn: start, is_draft: isDraft } = board;
  const name = isDraft
    ? t("draft-of", { turn })
    : turn
      ? t("after-turn", { turn })
      : t("the-start");
  const last =
    board.last_turn + Number(Boolean(board.backstage?.drafting) && board.viewer.id === "gm");
  return (
    <div class="row unbroken stepper">
      <IconButton label={t("earlier")} disabled={turn === start} onClick={() => lookAt(turn - 1)}>
        ‹
      </IconButton>
      <strong class={isDraft ? "tag missing" : ""}>{name}</strong>
      <IconButton
        label={t("later")}
        disabled={board.is_now}
        onClick={() => lookAt(turn + 1 >= last ? null : turn + 1)}
      >
        ›
      </IconButton>
    </div>
  );
}
