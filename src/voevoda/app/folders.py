"""Where Voevoda keeps its own files."""

import os
from pathlib import Path

PRIVATE = 0o700


def user_folder() -> Path:
    """The user's data folder, for what must outlive a folder of games: hashes, and no secrets."""
    if named := os.environ.get("VOEVODA_HOME"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("voevoda", appauthor=False)


def hidden_folder(games: Path) -> Path:
    return games / ".voevoda"


def backup_folder(games: Path) -> Path:
    return hidden_folder(games) / "backups"


def make_hidden(games: Path, name: str) -> Path:
    """A folder in the hidden one, for the owner alone. Raises OSError."""
    hidden_folder(games).mkdir(PRIVATE, exist_ok=True)
    (folder := hidden_folder(games) / name).mkdir(PRIVATE, exist_ok=True)
    return folder


def second_folder(games: Path) -> Path | None:
    """Where the GM has these games backed up a second time."""
    try:
        return Path(_second_setting(games).read_text("utf-8"))
    except (OSError, ValueError):
        return None


def set_second_folder(games: Path, second: Path | None) -> None:
    """Raises OSError."""
    make_hidden(games, "backups")
    if second is None:
        _second_setting(games).unlink(missing_ok=True)
    else:
        _second_setting(games).write_text(str(second), "utf-8")


def backup_folders(games: Path) -> list[Path]:
    return [backup_folder(games), *filter(None, [second_folder(games)])]


def _second_setting(games: Path) -> Path:
    return hidden_folder(games) / "second-folder.txt"
