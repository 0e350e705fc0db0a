// The editor: a draft's map with its palette, and beside it the draft's lists, rules and odds.

import { useEffect, useMemo, useState } from "preact/hooks";
import { get, post, request } from "../api/client";
import type { Draft, Fault, Toolkit } from "../api/types";
import { type Path, asMapping, asText, own, valueAt } from "../forms/data";
import type { Form } from "../forms/schema";
import type { Point } from "../map/geometry";
import { usePictures } from "../map/pictures";
import { Button, IconButton } from "../ui/buttons";
import { Tabs } from "../ui/containers";
import { useAction, useLoad, useWindowEvent } from "../ui/hooks";
import { Bar, Trouble, go } from "../ui/layout";
import { Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import { ArmiesTab } from "./ArmiesTab";
import { boardOf } from "./board";
import { type Editing, listFor } from "./editing";
import { EditorMap } from "./EditorMap";
import { Inspector } from "./Inspector";
import { MapTab } from "./MapTab";
import { OddsTab } from "./OddsTab";
import { PictureField } from "./PictureField";
import { Problems } from "./Problems";
import { RulesTab } from "./RulesTab";
import { ScenarioTab, TextTab } from "./ScenarioTab";
import { sidesOf, toolAt } from "./scenario";
import { sketchOf } from "./sketch";
import { type DraftState, useDraft } from "./useDraft";

const TABS = {
  armies: ArmiesTab,
  map: MapTab,
  rules: RulesTab,
  scenario: ScenarioTab,
  odds: OddsTab,
  text: TextTab,
};

type Tab = keyof typeof TABS;

export function Editor({ id }: { id: string }) {
  const { data, refusal, reload } = useLoad(() => get("/drafts/{draft}", { draft: id }), [id]);
  if (refusal) return <Trouble refusal={refusal} retry={reload} home />;
  return data ? <Loaded first={data} /> : <Waiting />;
}

function Loaded({ first }: { first: Draft }) {
  const draft = useDraft(first);
  const { data, files } = draft.saved;
  const rules = { ...asMapping(data.house_rules), abilities: null, events: null };
  const decisive = [
    data.rules,
    data.packs,
    rules,
    { ...asMapping(data.map), terrain: null },
    files,
  ];
  const toolkit = useLoad(() => get("/drafts/{draft}/toolkit", { draft: first.id }), decisive);
  if (toolkit.data) return <Workshop draft={draft} toolkit={toolkit.data} />;
  return toolkit.refusal ? (
    <Trouble refusal={toolkit.refusal} retry={toolkit.reload} home />
  ) : (
    <Waiting />
  );
}

function Workshop({ draft, toolkit }: { draft: DraftState; toolkit: Toolkit }) {
  const { data } = draft.now;
  const { id, revision, files } = draft.saved;
  const at = { draft: id };
  const [tab, setTab] = useState<Tab>("armies");
  const [chosenSide, setSide] = useState("");
  const [chosen, setSelected] = useState<Path | null>(null);
  const checked = useLoad(() => get("/drafts/{draft}/check", at), [revision, files], 150);
  const starting = useAction();
  useEffect(starting.clear, [data]);
  const pictures = usePictures(
    (key) => request("get", "/drafts/{draft}/picture", { ...at, key }),
    files.join(),
  );

  const backdrop = asText(valueAt(data, ["map", "picture"]));
  const image = backdrop ? pictures.get(backdrop) : undefined;
  const imageSize: Point | undefined = image && [image.naturalWidth, image.naturalHeight];
  // The scale is fixed once, or the map would slide under the hand that moves a piece.
  const board = useMemo(() => boardOf(data, toolkit, imageSize), [toolkit, image]);
  const sketch = useMemo(() => sketchOf(data, toolkit, board), [data, toolkit, board]);
  const sides = sidesOf(data).map((side) => side.id);
  const faults =
    draft.refusal?.faults ??
    (starting.faults.length ? starting.faults : (checked.refusal ?? checked.data)?.faults) ??
    [];

  const form: Form = {
    faults,
    menus: toolkit.menus,
    newcomer: toolkit.newcomer,
    cells: board.cells,
    list: (name, path) => listFor(data, toolkit, name, path),
    picture: (path, label) => <PictureField editing={editing} path={path} label={label} />,
    sentence(path) {
      const sentence = asText(own(checked.data?.sentences, path.at(-1) ?? ""));
      return <p class={sentence ? "told" : "faint"}>{sentence || t("no-sentence")}</p>;
    },
  };
  const editing: Editing = {
    ...{ at, draft, data, toolkit, board, sketch, form, faults, pictures, setSide },
    schema: toolkit.form,
    side: sides.includes(chosenSide) ? chosenSide : (sides[0] ?? ""),
    selected: chosen && valueAt(data, chosen) !== undefined ? chosen : null,
    select(path) {
      setSelected(path);
      if (path?.[0] === "sides") setSide(String(path[1]));
    },
  };

  useWindowEvent("keydown", (event) => {
    const isTyping = (event.target as Element).matches("textarea, dialog *");
    if (!(event.ctrlKey || event.metaKey) || isTyping || !["KeyZ", "KeyY"].includes(event.code))
      return;
    event.preventDefault();
    if (event.code === "KeyY" || event.shiftKey) draft.redo();
    else draft.undo();
  });

  function show({ path, line }: Fault) {
    const sheet = [path.slice(0, 4), path.slice(0, 2)].find(
      (part) => part.length > 1 && toolAt(toolkit, part),
    );
    editing.select(sheet ?? null);
    if (path[0] === "sides" && path[1] !== undefined) setSide(String(path[1]));
    const isOnMap =
      path[0] === "map" ||
      toolkit.lists.some(({ listing }) => listing.path === path[0] && listing.look);
    if (line && draft.now.text !== null && !sheet) setTab("text");
    else if (["house_rules", "events"].includes(String(path[0]))) setTab("rules");
    else setTab(path[0] === "sides" ? "armies" : isOnMap ? "map" : "scenario");
  }

  async function start() {
    await draft.save();
    if (draft.refusal) return tell(draft.refusal.faults);
    const { name, warnings } = await post("/drafts/{draft}/start", at, null);
    tell(warnings);
    go("games", name);
  }
  useEffect(
    () =>
      void (
        starting.faults.length &&
        document.querySelector(".problems")?.scrollIntoView({ block: "nearest" })
      ),
    [starting.faults],
  );

  const Panel = TABS[tab];
  const tabs = (Object.keys(TABS) as Tab[]).filter((key) => key !== "map" || toolkit.board);
  return (
    <>
      <Bar title={asText(data.title) || toolkit.title}>
        <small class="faint saving" role="status">
          {t(draft.refusal ? "not-saved" : draft.isSaved ? "all-saved" : "saving")}
        </small>
        <IconButton
          label={t("step-undo")}
          disabled={!draft.past.length}
          onClick={() => draft.undo()}
        >
          ↶
        </IconButton>
        <IconButton
          label={t("step-redo")}
          disabled={!draft.future.length}
          onClick={() => draft.redo()}
        >
          ↷
        </IconButton>
        <Button look="main" busy={starting.busy} onClick={() => starting.run(start)}>
          {t("start-game")}
        </Button>
      </Bar>
      <main class={`table editor ${toolkit.board ? "" : "mapless"}`}>
        <EditorMap editing={editing} />
        <div class="panel">
          <Problems editing={editing} isChecked={checked.data !== null} show={show} />
          <Inspector editing={editing} />
          <Tabs tabs={tabs} current={tab} onChange={(next) => (setTab(next), setSelected(null))}>
            <Panel editing={editing} />
          </Tabs>
        </div>
      </main>
    </>
  );
}
