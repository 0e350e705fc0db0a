"""A file that starts the server by a double click."""

import shlex
import sys
from pathlib import Path


def launcher(folder: Path, title: str, platform: str = sys.platform) -> tuple[str, bytes]:
    """The launcher's suffix and contents. It keeps a window open: closing that stops the server."""
    command = [sys.executable, "-m", "voevoda", "serve", str(folder.resolve())]
    if platform == "win32":
        line = " ".join(f'"{word.replace("%", "%%")}"' for word in command)
        lines = ["@echo off", "chcp 65001 >nul", f"title {title}", f"{line} || pause", ""]
        return ".cmd", "\r\n".join(lines).encode()
    if platform == "darwin":
        return ".command", f"#!/bin/sh\nexec {shlex.join(command)}\n".encode()
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={title}",
        f"Exec={' '.join(map(_desktop_word, command))}",
        f"Icon={Path(__file__).with_name('static') / 'icon.svg'}",
        "Terminal=true",
        "Categories=Game;",
        "",
    ]
    return ".desktop", "\n".join(lines).encode()


def _desktop_word(word: str) -> str:
    """Quoted for the command, then escaped again as the value of a key."""
    quoted = "".join(f"\\{letter}" if letter in '"`$\\' else letter for letter in word)
    return '"' + quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%") + '"'
