"""Writing posts, maps and the like to files, without destroying anything of the GM's own.

A file may be replaced only if its content is just as Voevoda wrote it.
"""

import errno
import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from voevoda.app.folders import PRIVATE, user_folder
from voevoda.core.messages import Msg
from voevoda.formats.files.text import file_refusal, os_refusal, write_file
from voevoda.storage.database import is_database

_REMEMBERED = 20_000  # outputs
_DIGEST_BYTES = 16


def check_output(name: str, *, is_draft: bool = False) -> None:
    """Refuse now what `write_output` would, before a turn is resolved for nothing."""
    path = Path(name)
    is_draft = is_draft or _is_yaml(name)
    try:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if not path.exists():
            path.touch()
            path.resolve().unlink()
        elif not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        elif is_database(path):
            raise file_refusal(name, Msg("fault-over-a-game"))
        elif path.is_file() and path.stat().st_size and (is_draft or not _is_ours(path)):
            raise file_refusal(name, Msg("fault-file-exists" if is_draft else "fault-not-ours"))
    except OSError as error:
        raise os_refusal(name, error) from None


def write_output(name: str, content: bytes, *, is_draft: bool = False) -> None:
    """A draft, such as a scenario or orders, is the GM's own from the moment it is written."""
    check_output(name, is_draft=is_draft)
    if not (is_draft or _is_yaml(name)):
        _remember(content)  # first, so that a crash leaves no output that can't be replaced
    write_file(name, content)


def write_packet(folder: Path, files: Mapping[str, bytes]) -> None:
    """Delete an earlier packet's files, so that none is posted with this one. Other files stay."""
    from voevoda.render.packet import PACKET_FILE

    try:
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        found = (*folder.glob("public/*"), *folder.glob("private/*/*"))
        earlier = [p for p in found if PACKET_FILE.fullmatch(p.relative_to(folder).as_posix())]
        for path in earlier:
            check_output(str(path))
        for path in earlier:
            path.unlink()
    except OSError as error:
        raise os_refusal(str(folder), error) from None
    for name, content in files.items():
        write_output(str(folder / name), content)


def _is_yaml(name: str) -> bool:
    return Path(name).suffix.lower() in (".yaml", ".yml")


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").digest()[:_DIGEST_BYTES]
    return digest in _digests()


def _remember(content: bytes) -> None:
    with suppress(OSError):  # at worst, overwriting this output is refused later
        user_folder().mkdir(PRIVATE, parents=True, exist_ok=True)
        if len(known := _digests()) > 2 * _REMEMBERED * _DIGEST_BYTES:
            _digest_file().write_bytes(known[-_REMEMBERED * _DIGEST_BYTES :])
        with _digest_file().open("ab") as file:
            file.write(hashlib.sha256(content).digest()[:_DIGEST_BYTES])


def _digests() -> bytes:
    return _digest_file().read_bytes() if _digest_file().exists() else b""


def _digest_file() -> Path:
    return user_folder() / "outputs"
