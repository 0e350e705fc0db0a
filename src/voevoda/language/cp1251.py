"""The symbols in our own texts that windows-1251 lacks, and their replacements there."""

CP1251_FALLBACKS = {
    "→": "->", "←": "<-", "−": "-", "×": "x", "≥": ">=", "≤": "<=", "≈": "~", "█": "#",
    "½": "1/2", "¼": "1/4", "¾": "3/4", "∞": "inf", "─": "-", "━": "=",
}  # fmt: skip
