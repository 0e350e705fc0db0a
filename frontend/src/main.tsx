// Finds out whose link this is, and shows his page.

import { render } from "preact";
import { get, signIn } from "./api/client";
import type { Me } from "./api/types";
import { Editor } from "./editor/Editor";
import { Campaign } from "./pages/Campaign";
import { Desk } from "./pages/Desk";
import { GamePage } from "./pages/GamePage";
import { NewCampaign } from "./pages/NewCampaign";
import { NewGame } from "./pages/NewGame";
import { Printout } from "./pages/Printout";
import { useLoad, useRedraw, useWindowEvent } from "./ui/hooks";
import { Trouble } from "./ui/layout";
import { Waiting } from "./ui/reports";
import { recall, remember } from "./ui/storage";
import { language, speak, t } from "./ui/strings";
import { Toast } from "./ui/toast";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/pages.css";
import "./styles/map.css";
import "./styles/game.css";
import "./styles/editor.css";

// A player's token stays in the address, so that a bookmark works. The GM's leaves it, since his
// screen is often shown to others.
async function whoAmI(token: string | null) {
  signIn(token);
  if (!token) return null;
  const me = await get("/me", {});
  if (me.role === "gm" && location.hash.startsWith("#k=")) {
    remember("gm", token);
    location.replace("#/");
  }
  return me;
}

function gmPage(me: Me) {
  const [page, name = "", sheet] = location.hash.slice(2).split("/").map(decodeURIComponent);
  if (page === "new") return <NewGame />;
  if (page === "build" && name) return <Editor key={name} id={name} />;
  if (page === "found") return <NewCampaign />;
  if (page === "campaigns") return <Campaign key={name} ledger={name} />;
  if (page === "games" && sheet) return <Printout game={name} sheet={sheet} />;
  if (page === "games") return <GamePage key={name} name={name} me={me} />;
  return <Desk />;
}

function Page() {
  const token = /^#k=([\w-]*)/.exec(location.hash)?.[1] ?? recall<string | null>("gm", null);
  const { data: me, refusal, loading, reload } = useLoad(() => whoAmI(token), [token]);
  if (loading) return <Waiting />;
  if (refusal) return <Trouble refusal={refusal} retry={reload} />;
  if (!me) {
    return (
      <Trouble>
        <h2>{t("no-link")}</h2>
        <p>{t("no-link-help")}</p>
      </Trouble>
    );
  }
  return me.role === "gm" ? gmPage(me) : <GamePage key={token} name={me.game ?? ""} me={me} />;
}

function App() {
  const redraw = useRedraw();
  useWindowEvent("hashchange", redraw);
  useWindowEvent("languagechange", redraw);
  return (
    <>
      <Page key={language} />
      <Toast />
    </>
  );
}

await speak();
render(<App />, document.getElementById("app")!);
