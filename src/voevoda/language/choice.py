"""Which language the person at this computer reads."""

import locale
import os

LANGUAGES = ("ru", "en")


def system_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, variables)), None)
    if setting is None:
        try:
            setting = locale.getlocale()[0] or ""  # on Windows, "Russian_Russia"
        except ValueError:
            setting = ""
    return "ru" if setting.lower().startswith("ru") else "en"
