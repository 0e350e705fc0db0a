"""Every way of saying no, in one JSON shape and in the visitor's language."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import PurePath

from starlette.datastructures import Headers
from starlette.responses import Response

from voevoda.app.errors import Conflict, DeadLink, Forbidden, Missing
from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.language.translator import Translator

_STATUSES: dict[type[Refusal], int] = {DeadLink: 401, Forbidden: 403, Missing: 404, Conflict: 409}


class Denied(Refusal):
    """A refusal with an HTTP status of its own."""

    def __init__(self, status: int, message: Msg) -> None:
        super().__init__(illegal(message))
        self.status = status


@dataclass(frozen=True)
class Remark:
    """An error or a warning. `text` is the cause; `full` adds the file, line and path."""

    kind: str
    code: str
    text: str
    full: str
    path: list[str | int]
    line: int | None


@dataclass(frozen=True)
class Refused:
    faults: list[Remark]


def remarks(faults: Iterable[Fault], language: str) -> list[Remark]:
    word = Translator(language)
    return [
        Remark(
            fault.kind,
            fault.message.key,
            " ".join(word(part) for part in (fault.message, fault.hint) if part),
            word.fault(replace(fault, file=fault.file and PurePath(fault.file).name)),
            list(fault.path),
            fault.line,
        )
        for fault in faults
    ]


def language_of(headers: Headers) -> str:
    asked = re.search(r"\b(ru|en)\b", headers.get("accept-language", "").lower())
    return asked[1] if asked else "en"


def refusal_response(refusal: Refusal, headers: Headers) -> Response:
    status = getattr(refusal, "status", _STATUSES.get(type(refusal), 422))
    refused = Refused(remarks(refusal.faults, language_of(headers)))
    text = json.dumps(asdict(refused), ensure_ascii=False, default=str)
    # It may quote what was sent, and half of an emoji can't be sent back.
    return Response(text.encode(errors="replace"), status, media_type="application/json")
