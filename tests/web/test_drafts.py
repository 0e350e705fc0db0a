"""The editor's drafts, over HTTP."""

import re

import pytest

from tests.app.battles import TWO_UNITS
from tests.support import example
from tests.web.browsing import state_of
from tests.web.servers import in_thread, upload
from voevoda.referee import turn_seeds
from voevoda.registry import system_class, system_names

RUSSIAN = {"Accept-Language": "ru"}
EXAMPLES = [(system, name) for system in system_names() for name in system_class(system).examples]


def test_a_draft_and_its_files_outlive_a_restart(tmp_path):
    with in_thread(tmp_path) as server:
        at = "/drafts/" + server.gm.post("/drafts", system="duel")["id"]
        server.gm.post(f"{at}/files", files=[upload("большая.png", bytes(4_500_000))])
        server.gm.put(at, revision=server.gm.get(at)["revision"], text="rules: [недописано")
    with in_thread(tmp_path) as server:
        kept = server.gm.get(at)
        assert (kept["text"], kept["files"]) == ("rules: [недописано", ["большая.png"])
        assert server.gm.get(f"{at}/check")["faults"][0]["line"] == 1


def test_a_stale_save_changes_nothing(server):
    draft = server.gm.post("/drafts", system="duel")
    at, body = f"/drafts/{draft['id']}", {"revision": draft["revision"]}
    server.gm.put(at, **body, data=draft["data"] | {"title": "First"})
    assert server.gm.request("PUT", at, body | {"data": draft["data"]}).status_code == 409
    assert server.gm.get(at)["data"]["title"] == "First"


@pytest.mark.parametrize(("system", "name"), EXAMPLES)
def test_an_example_starts_from_the_editor_as_from_its_file(server, system, name, monkeypatch):
    monkeypatch.setattr(turn_seeds.secrets, "token_hex", lambda size: "ab" * size)

    def figures(data):
        if not isinstance(data, dict):
            return data
        return {key: figures(value) for key, value in data.items() if key not in ("name", "pos")}

    at = "/drafts/" + server.gm.post("/drafts", system=system, example=name)["id"]
    edited, plain = (
        server.gm.at(server.gm.post(f"{at}/start")["name"]),
        server.gm.start(example(system, name)),
    )
    assert figures(state_of(edited)) == figures(state_of(plain))
    again = server.gm.post("/drafts", game=edited.game)
    assert again["data"]["sides"] == server.gm.get(at)["data"]["sides"]


@pytest.mark.parametrize("system", system_names())
def test_all_that_a_palette_offers_is_a_whole_sheet(server, system):
    draft = server.gm.post("/drafts", system=system, example=system_class(system).examples[0])
    at, data = f"/drafts/{draft['id']}", draft["data"]
    side, lists = next(iter(data["sides"].values())), server.gm.get(f"{at}/toolkit")["lists"]
    for tool in lists:
        listing = tool["listing"]
        holder = side if "*" in listing["path"] else data
        kinds = [{item["key"]: item["value"]} for item in tool["palette"]]
        for number, kind in enumerate([*kinds, *[listing["bare"]] * bool(listing["bare"])]):
            sheets = holder.setdefault(listing["path"].rpartition(".")[2], {})
            sheets[f"~{len(listing['path']):03}{number:04}"] = {
                "name": "Новый",
                **listing["new"],
                **kind,
            }
    if system == "duel":
        data["house_rules"] = {"firearms": True}
    server.gm.put(at, revision=draft["revision"], data=data)
    places = {tool["listing"][key] for tool in lists for key in ("place", "facing")} | {"side"}
    faults = server.gm.get(f"{at}/check")["faults"]
    assert [
        f["full"] for f in faults if f["kind"] != "warning" and f["path"][-1] not in places
    ] == []


@pytest.mark.parametrize("system", system_names())
def test_the_editor_speaks_of_no_key_or_id(server, system):
    start = {"system": system, "example": system_class(system).examples[0]}
    draft = server.gm.request("POST", "/drafts", start, RUSSIAN).json()
    toolkit = server.gm.get(f"/drafts/{draft['id']}/toolkit", headers=RUSSIAN)
    words = [rule["meaning"] for rule in toolkit["house_rules"]]
    words += (item["label"] for tool in toolkit["lists"] for item in tool["palette"])
    sides = draft["data"]["sides"].values()
    key = system_class(system).newcomers[0]
    words += (sheet.get("name", id_) for side in sides for id_, sheet in side.get(key, {}).items())
    assert re.findall(r"\b[a-z][a-z_\d]{2,}", " ".join(words)) == []


def test_a_fault_names_things_by_their_names_and_leads_to_its_field(server):
    draft = server.gm.post("/drafts", system="skirmish")
    at, data = f"/drafts/{draft['id']}", draft["data"]
    for number, side in enumerate(data["sides"].values()):
        sheet = {"name": f"Сотня № {number}", "template": "infantry", "at": [1, 1], "facing": "n"}
        side["units"] = {f"~unit0{number}": sheet}
    server.gm.put(at, revision=draft["revision"], data=data)
    [fault] = server.gm.get(f"{at}/check", headers=RUSSIAN)["faults"]
    assert "Сотня № 0" in fault["text"]
    assert fault["path"] == ["sides", "~side02", "units", "~unit01", "at"]


def test_a_sweep_calls_its_number_as_the_gm_does(server):
    draft = server.gm.post("/drafts", files=[upload("a.yaml", TWO_UNITS.encode())])["id"]
    vary = {"vary": ["sides", "north", "units", "reds", "hp"], "least": 1, "most": 2}
    found = server.gm.post(f"/drafts/{draft}/odds", **vary, title="Reds · <Hit points>")
    for shown in (found["html"], found["chart"]):
        assert "Reds · &lt;Hit points&gt;" in shown
        assert "sides.north" not in shown
