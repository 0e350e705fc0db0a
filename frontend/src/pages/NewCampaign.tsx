import { type Body, get, post } from "../api/client";
import { uploads } from "../api/files";
import { type Mapping, asList, asMapping, asText, own } from "../forms/data";
import { Group } from "../forms/Fields";
import { Button, FileButton } from "../ui/buttons";
import { useAction, useLoad, useRemembered } from "../ui/hooks";
import { Bar, Trouble, go } from "../ui/layout";
import { Faults, Waiting } from "../ui/reports";
import { t } from "../ui/strings";

/** Wherever in the data a list of that name stands: the places, or every faction's forces. */
function listIn(data: unknown, name: string): { value: string; label: string }[] {
  return Object.entries(asMapping(data)).flatMap(([key, item]) =>
    key === name
      ? Object.entries(asMapping(item)).map(([value, sheet]) => ({
          value,
          label: asText(own(sheet, "name")) || value,
        }))
      : listIn(item, name),
  );
}

export function NewCampaign() {
  const [changed, setData] = useRemembered<unknown>("founding", null);
  const rules = asList(own(changed, "rules")).map(asText).join(",");
  // A bad choice of systems is named when the campaign is begun.
  const sample = useLoad(
    () => get("/campaigns/example", { rules }).catch(() => get("/campaigns/example", {})),
    [rules],
  );
  const [action, opening] = [useAction(), useAction()];
  if (sample.refusal) return <Trouble refusal={sample.refusal} retry={sample.reload} home />;
  if (!sample.data) return <Waiting />;
  const data = (changed ?? sample.data.data) as Mapping;
  async function found(given: Body<"/campaigns", "post">) {
    const { name } = await post("/campaigns", {}, given);
    setData(null);
    go("campaigns", name);
  }
  const form = { faults: action.faults, list: (name: string) => listIn(data, name) };
  return (
    <>
      <Bar title={t("new-campaign")} />
      <main class="sheet stack">
        <p class="lead">{t("campaign-help")}</p>
        <Group
          schema={sample.data.form}
          value={data}
          set={(next) => (setData(next), action.clear())}
          path={[]}
          form={form}
        />
        <Faults lines faults={opening.faults} />
        <div class="row">
          <Button look="main" busy={action.busy} onClick={() => action.run(() => found({ data }))}>
            {t("campaign-found")}
          </Button>
          <FileButton
            multiple
            onFiles={(chosen) => opening.run(async () => found({ files: await uploads(chosen) }))}
          >
            {t("campaign-file")}
          </FileButton>
        </div>
      </main>
    </>
  );
}
