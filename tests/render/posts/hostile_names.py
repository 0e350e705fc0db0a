"""What users call things, by mischief or by chance."""

AWKWARD = [
    "[/spoiler]", "[/code][b]x", '[private="a"]', "[bold red]x[/]", "[id1|all]", "![a](b)", '"]',
    "@everyone", "<@&12>", "*all", "@все", "#tag", "/start", "<script>&amp;", "&#91;", "</style>",
    "=1+1", "-2+3", "+7", "@SUM(1)", 'a;"b",=c', "<r>x</r>", "1 мая", "007", "$title", "{ $x }",
    "*a* _b_ `c` |d|", "||", "|", "**", "*", "__", "~~", "```", "a\\", "\\", "---", "===", ">>> a",
    "# 1. x", "123. x", "-# a", "- a", ":)", "(3; 8)", ":smile:", "https://a.example/b_c_d",
    "a\nb\x1b[31m", "\x9b2J\x07", "\u202eabc", "\uffff", "😀⚔", "Ёж №1",
]  # fmt: skip
