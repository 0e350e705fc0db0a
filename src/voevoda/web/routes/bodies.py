"""The request and response bodies that many routes share."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Response
from pydantic import AfterValidator, Base64Bytes, BaseModel, ConfigDict, Field

from voevoda.core.faults import Fault, Refusal, faults_under, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.limits import MAX_YAML_DEPTH, MAX_YAML_VALUES
from voevoda.formats.files.main_file import main_file
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.render.posts.dialects.html import fragment
from voevoda.render.posts.document import Block, BlockWriter
from voevoda.web.server.refusals import FaultMessage, fault_messages


def _within_yaml_limits(data: Any) -> Any:
    """Apply a YAML file's limits to JSON data, and parse each `{"$yaml": text}` in it."""
    left = MAX_YAML_VALUES

    def read(value: Any, depth: int) -> Any:
        nonlocal left
        if (left := left - 1) < 0 or depth > MAX_YAML_DEPTH:
            raise Refusal(unreadable(Msg("web-fault-large")))
        if isinstance(value, list):
            return [read(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return _scalar(value)
        if list(value) == ["$yaml"] and isinstance(value["$yaml"], str):
            return read(parse_yaml(_scalar(value["$yaml"]), "").data, depth + 1)
        inner = {}
        for key, item in value.items():
            with faults_under(_scalar(key)):
                inner[key] = read(item, depth + 1)
        return inner

    return read(data, 0)


def _scalar(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # a lone surrogate can't be stored
    if isinstance(value, int | float) and (abs(value) >= 1e18 or math.isnan(value)):
        raise Refusal(unreadable(Msg("web-fault-large")))
    return value


YamlData = Annotated[
    Any,
    AfterValidator(_within_yaml_limits),
    Field(description='As in a YAML file. Anywhere in it, `{"$yaml": "text"}` is read as YAML.'),
]
LongText = Annotated[str, Field(max_length=100_000)]
ShortText = Annotated[str, Field(max_length=200)]


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Upload(RequestBody):
    name: ShortText
    content: Base64Bytes


def by_name(files: Iterable[Upload]) -> dict[str, bytes]:
    return {file.name: file.content for file in files}


class SourceRequest(RequestBody):
    """A scenario or a campaign, as a file, text or data, with the files that it names.

    With `files` alone, it is looked for among them.
    """

    file: Upload | None = None
    text: str | None = None
    data: YamlData = None
    files: list[Upload] = Field(default=[], max_length=50)

    def source(self) -> Source:
        text = self.as_text()
        return Source(self.data) if text is None else parse_yaml(text, "")

    def as_text(self) -> str | None:
        if (file := self.upload()) is not None:
            return decode_text(file.content, file.name)
        return None if self.text is None else decode_text(self.text.encode(errors="replace"), "")

    def attachments(self) -> dict[str, bytes]:
        return by_name(self.files)

    def upload(self) -> Upload | None:
        if self.file is None and self.text is None and self.data is None and self.files:
            name = main_file(self.attachments())
            return next(file for file in self.files if file.name == name)
        return self.file


class StepRequest(RequestBody):
    """A change that must not be made twice by a double click."""

    step: int = Field(description="The board's `step` when the change was asked for.")


@dataclass(frozen=True)
class WarningsResponse:
    warnings: list[FaultMessage]


def warnings_response(warnings: Iterable[Fault], language: str) -> WarningsResponse:
    return WarningsResponse(fault_messages(warnings, language))


@dataclass(frozen=True)
class HtmlResponse:
    html: str  # with all of users' text escaped


@dataclass(frozen=True)
class PostResponse:
    parts: list[str]
    details: list[str]  # a companion post, for a destination with no spoilers


def html_response(blocks: Iterable[Block]) -> HtmlResponse:
    return HtmlResponse(fragment(list(blocks), top=2))


def download(content: bytes | str, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})


def file_name(game: str, viewer: str, ending: str, language: str) -> str:
    """The name for a download. If it holds secrets, the name says whose they are."""
    if viewer == "public":
        return PurePath(game).stem + ending
    owner = Msg("web-file-for-gm") if viewer == "gm" else Msg("web-file-for", name=viewer)
    return f"{PurePath(game).stem}-{BlockWriter(language)(owner)}{ending}"
