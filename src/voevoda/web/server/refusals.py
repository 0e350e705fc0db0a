"""Error responses, all in one JSON shape and in the visitor's language."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import PurePath

from starlette.datastructures import Headers
from starlette.responses import Response

from voevoda.app.errors import Conflict, DeadLink, Forbidden, NotFound
from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg, reworded
from voevoda.language.translator import Translator

_STATUSES: dict[type[Refusal], int] = {DeadLink: 401, Forbidden: 403, NotFound: 404, Conflict: 409}
# The messages that speak of commands, flags or keys, and what a page says in their place.
_ON_A_PAGE = {
    "backup-offer": "web-plain-backup-offer",
    "campaign-fault-out-of-date": "web-plain-out-of-date",
    "fault-edit-removes": "web-plain-edit-removes",
    "fault-missing": "web-plain-missing",
    "fault-no-draft": "web-plain-no-draft",
    "hooks-no-entry": "web-plain-no-entry",
    "odds-fault-too-large": "web-plain-odds-too-large",
    "odds-fault-worker-died": "web-plain-worker-died",
    "realm-fault-paused": "web-plain-paused",
    "realm-fault-result-form": "web-plain-result-form",
    "realm-hint-cancel": "web-plain-mend-result",
    "rosters-which-sheet": "web-plain-which-sheet",
    "words-hint-help": "web-plain-words-help",
}


class HttpRefusal(Refusal):
    """A refusal with an HTTP status of its own."""

    def __init__(self, status: int, message: Msg) -> None:
        super().__init__(illegal(message))
        self.status = status


@dataclass(frozen=True)
class FaultMessage:
    """An error or a warning. `text` is the cause; `full` adds the file, line and path."""

    kind: str
    code: str
    text: str
    full: str
    path: list[str | int]
    line: int | None


@dataclass(frozen=True)
class RefusalResponse:
    faults: list[FaultMessage]


def fault_messages(faults: Iterable[Fault], language: str) -> list[FaultMessage]:
    translate = Translator(language)
    return [
        FaultMessage(
            fault.kind,
            fault.message.key,
            " ".join(
                translate(reworded(part, _ON_A_PAGE))
                for part in (fault.message, fault.hint)
                if part
            ),
            translate.fault(replace(fault, file=fault.file and PurePath(fault.file).name)),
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
    refused = RefusalResponse(fault_messages(refusal.faults, language_of(headers)))
    text = json.dumps(asdict(refused), ensure_ascii=False, default=str)
    # It may quote what was sent, and a lone surrogate can't be encoded.
    return Response(text.encode(errors="replace"), status, media_type="application/json")
