"""Each destination's markup read back as its reader would see it. They fail on ill-formed text."""

import re
from xml.etree import ElementTree

from markdown_it import MarkdownIt

FORUM_TAGS = {
    "bbcode": r"b|i|u|url|code|size=\d+|color=#\w+",
    "mybb": r'b|i|url|table|tr|td|size=\d+|align=center|spoiler="[^"\n]*"',
    "dm": r'b|i|u|code|spoiler|link="https?://[^"\s]+"',
}
HTML_TAGS = {
    *("h1", "h2", "h3", "p", "br", "blockquote", "ul", "li", "strong", "em", "div", "small"),
    *("table", "caption", "thead", "tbody", "tr", "th", "td", "details", "summary", "body", "a"),
}
ADDRESS = r"https?://[\w/?#&=%+.,;:!$'()~-]+"
LIMITS = {"bbcode": 60_000, "mybb": 65_535, "discord": 2000, "telegram": 4096, "vk": 4096}


def length(format, text):
    return len(text.encode()) if format == "mybb" else len(text.encode("utf-16-le")) // 2


def read(format, text):
    assert not re.search("[\0-\t\x0b-\x1f\x7f-\x9f\u202e]", text), "a control code"
    assert format == "html" or not re.search(r"@[\w&]", text), "a mention"
    return _forum(format, text) if format in FORUM_TAGS else _READERS[format](text)


def _forum(format, text):
    opened, shown = [], []
    for index, piece in enumerate(re.split(r"\[([^\[\]]*)\]", text)):
        if index % 2 == 0:
            assert "[" not in piece and "]" not in piece
            if format != "dm" and "code" not in opened:
                assert not re.search(r"(^|[\s.])(:\)|;\)|:D|8-?\))", piece), "a smiley"
            shown.append(piece)
        elif piece.startswith("/"):
            assert opened.pop() == piece[1:]
        else:
            assert re.fullmatch(FORUM_TAGS[format], piece) and "code" not in opened
            name, _, value = piece.partition("=")
            opened.append(name)
            shown.append(value if name == "spoiler" else "")
    assert opened == []
    return " ".join(shown)


def _discord(text):
    pieces = text.split("```")
    assert len(pieces) % 2 == 1 and not any("`" in code for code in pieces[1::2])
    pieces[::2] = ["\n".join(map(_discord_line, prose.split("\n"))) for prose in pieces[::2]]
    return "".join(pieces)


def _discord_line(line):
    line = re.sub(r"^(#{1,3}|-#|>)( |$)", "", line)
    if line.startswith("||"):
        assert line.index("||", 2) == len(line) - 2, "a spoiler ends early"
        line = line[2:-2]
    elif line.startswith("**"):
        assert line.endswith("**")
        line = line[2:-2]
    else:
        assert not re.match(r"[-+] |\d+\. ", line), "a list"
    bare = re.sub(rf"\\\W|\\_|<{ADDRESS}>|{ADDRESS}", "", line)
    assert not re.search(r"[\\*_~|`<>\[\]#]", bare), "markup"
    return re.sub(r"\\(.)", r"\1", line)


def _telegram(text):
    assert text.count("**") + text.count("||") <= 200, "more than a hundred marks"
    lines = [re.sub(r"^(\*\*|\|\|)(.+)\1$", r"\2", line) for line in text.split("\n")]
    shown = "\n".join(lines)
    assert not re.search(r"\*\*|__|~~|\|\||`|\]\(", shown), "markup"
    assert not re.search(r"#\w|(?<![\w/:])/\w", re.sub(ADDRESS, "", shown)), "a tag or a command"
    return shown


def _vk(text):
    assert not re.search(r"[\[\]@*]|&#", text), "a mention or a character's code"
    return text


def _elements(root):
    assert {element.tag for element in root.iter()} <= HTML_TAGS
    keys = {key for e in root.iter() if e.tag != "a" for key in e.attrib}
    assert keys <= {"class", "scope", "tabindex"}
    for link in root.iter("a"):
        assert set(link.attrib) <= {"href", "target", "rel"} and len(link) == 0
        assert re.fullmatch(ADDRESS, link.get("href")), "a link to no web page"
    return " ".join(root.itertext())


def _markdown(text):
    parser = MarkdownIt().enable(["table", "strikethrough"])
    return _elements(ElementTree.fromstring(f"<body>{parser.render(text)}</body>"))


_READERS = {
    "discord": _discord,
    "telegram": _telegram,
    "vk": _vk,
    "markdown": _markdown,
    "html": lambda text: _elements(ElementTree.fromstring(text).find("body")),
}
