"""Russian posts are told in sentences whose verbs and cases agree with the names."""

import re
from dataclasses import fields

import pytest

from tests.generic.test_catalogues import PACKAGE, messages
from voevoda.core.messages import Msg, joined
from voevoda.formats.files.localise import house_rules_in
from voevoda.formats.files.normalise import normalise
from voevoda.registry import system_class, system_names
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.prose import SUFFIX, prose_variants


def blow(unit, target):
    harm = Msg("skirmish-harm", damage=2)
    kind = Msg("skirmish-style-melee")
    return Msg(
        "skirmish-blow", unit=unit, target=target, kind=kind, style="melee", arc="", harm=harm
    )


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (blow("Белые волки", "Пехота"), "Белые волки бьют Пехоту: снято 2 хита."),
        (blow("Пехота", "Белые волки"), "Пехота бьёт Белых волков: снято 2 хита."),
        (blow("Пехота", "Урук-хай"), "Пехота → Урук-хай: удар, снято 2 хита."),
        (blow("Orcs", "Пехота"), "Orcs → Пехота: удар, снято 2 хита."),
        (
            Msg("clash-committed", side="Орда", units=joined(["Стража", "Соколы", "Крыло"])),
            "Орда вводит в бой Стражу, Соколов и Крыло.",
        ),
        (Msg("realm-won", sides=joined(["Орда", "Север"])), "Побеждают Орда и Север."),
    ],
)
def test_a_line(text, told):
    assert BlockWriter("ru")(text) == told


@pytest.mark.parametrize("system", system_names())
def test_a_twin_asks_only_for_what_its_message_is_given(system):
    known = messages(system, "ru")
    source = "".join(f.read_text("utf-8") for f in PACKAGE.glob(f"systems/{system}/**/*.py"))
    told = {field.name for event in system_class(system).event_types for field in fields(event)}
    assert prose_variants(system, "ru")
    for key in prose_variants(system, "ru"):
        plain, asked = (set(re.findall(r"\$(\w+)", known[k])) for k in (key, key + SUFFIX))
        assert [name for name in asked - plain - told if f"{name}=" not in source] == [], key
        forms = {form for _, form in prose_variants(system, "ru")[key]}
        assert forms <= {"number", "listed", "nomn", "gent", "datv", "accs", "ablt", "into", "from"}


def test_house_rules_are_told_in_words_that_can_be_typed():
    kind, rules = system_class("skirmish"), {"max_rounds": 25, "retaliation": False}
    rules["flight"] = kind.rules_type.model_fields["flight"].default
    worded = house_rules_in("ru", kind, rules)
    assert not re.search("[a-z]", "".join(f"{key}{value}" for key, value in worded.items()))
    assert normalise(kind, kind.rules_type, worded) == rules | {"retaliation": "нет"}
