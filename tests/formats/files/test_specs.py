"""Specs come from pydantic's schema of a model, however the model was put together."""

from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from pydantic import ConfigDict, Field

from voevoda.core.schema import Id, Model, parse
from voevoda.formats.files.form_schema import form_schema
from voevoda.formats.files.normalise import normalise
from voevoda.formats.files.specs import Anything, specs_of
from voevoda.registry import system_class

SKIRMISH = system_class("skirmish")


@dataclass
class Mark:
    """Pydantic ignores it, and it cannot be hashed."""

    seen_by: list


class Facing(Model):
    facing: Annotated[Literal["n", "s"] | None, Mark([])] = None


class Wounds(Model):
    hp: Annotated[int, Mark([]), Field(ge=1)] = 3
    path: tuple[Annotated[tuple[int, int], Mark([])], ...] = ()


class Merged(Facing, Wounds):
    target: Annotated[Id, Mark([])]


def test_a_model_with_several_bases_and_foreign_marks_is_read_in_russian():
    typed = {"направление": "Север", "хиты": "1 000", "path": "2,1", "цель": "волки"}
    assert parse(Merged, normalise(SKIRMISH, Merged, typed)) == Merged(
        facing="n", hp=1000, path=[[2, 1]], target="волки"
    )


def test_a_model_with_several_bases_and_foreign_marks_has_a_form():
    form = form_schema(SKIRMISH, Merged, "ru")
    keys = form["properties"]
    assert form["required"] == ["target"]
    assert keys["hp"] == {"title": "Хиты", "type": "integer", "minimum": 1, "default": 3}
    assert keys["target"] == {"title": "Цель", "type": "string", "maxLength": 60, "x-id": True}
    assert [word["title"] for word in keys["facing"]["oneOf"]] == ["Север", "Юг"]


class Family(Model):
    heir: "Family | None" = None


class Banner:
    pass


class Army(Model):
    model_config = ConfigDict(arbitrary_types_allowed=True)
    banner: Banner


@pytest.mark.parametrize(("model", "key"), [(Family, "heir"), (Army, "banner")])
def test_a_model_inside_itself_and_a_type_with_no_schema_take_anything(model, key):
    assert isinstance(specs_of(SKIRMISH).of(model).fields[key], Anything)
