"""The commands and their arguments. Help is in the catalogue, under each one's name."""

from dataclasses import dataclass, replace

from voevoda.language.choice import LANGUAGES

POST_FORMATS = ("markdown", "html", "bbcode", "mybb", "dm", "discord", "telegram", "vk")
FORMATS = ("text", "json", *POST_FORMATS)


@dataclass(frozen=True)
class Argument:
    """`name` is the attribute that holds it. One without flags is positional."""

    name: str
    flags: tuple[str, ...] = ()
    value: str | None = None  # what help calls the value; None for a switch
    count: str | None = None  # argparse's nargs, or "many" for a flag that repeats
    choices: tuple[str, ...] = ()
    least: int | None = None  # makes it a whole number
    required: bool = False


GAME = Argument("game", value="GAME")
SCENARIO = Argument("scenario", value="SCENARIO")
SYSTEM = Argument("system", value="SYSTEM")
EXAMPLE = Argument("example", value="NAME", count="?")
SEAT = Argument("seat", value="SIDE")
LANGUAGE = Argument("lang", ("--lang",), "ru|en", choices=LANGUAGES)
FORMAT = Argument("format", ("--format",), "FORMAT", choices=FORMATS)
VIEWER = Argument("viewer", ("--as",), "SIDE|public|gm")
OUTPUT = Argument("output", ("-o", "--output"), "FILE")
SEED = Argument("seed", ("--seed",), "N", least=0)
TURN = Argument("turn", ("--turn",), "N", least=0)
NARRATION = Argument("narration", ("--narration",), "FILE")
LEDGER = Argument("ledger", value="LEDGER")
WHY = Argument("why", ("--why",), "TEXT")
EDIT = (Argument("values", value="PATH=VALUE", count="+"), replace(WHY, required=True))
BOT = Argument("bot", ("--bot",), "[SIDE=]BOT", "many")
FROM = Argument("backups_from", ("--from",), "FOLDER")
REPORT = (FORMAT, VIEWER, OUTPUT)
DETAILS = Argument("details", ("--details",))
POST = (*REPORT, DETAILS)

# Each command's module in `voevoda.cli.commands`, which has `run_COMMAND`, and its arguments.
COMMANDS: dict[str, tuple[str, tuple[Argument, ...]]] = {
    "serve": (
        "serve",
        (
            Argument("games", value="FOLDER", count="?"),
            Argument("host", ("--host",), "ADDRESS"),
            Argument("port", ("--port",), "N", least=0),
            Argument("url", ("--url",), "URL"),
            Argument("no_browser", ("--no-browser",)),
        ),
    ),
    "shortcut": ("serve", (Argument("games", value="FOLDER", count="?"), OUTPUT)),
    "demo": (
        "scenarios",
        (Argument("system", value="SYSTEM", count="?"), EXAMPLE, SEED, BOT, *POST),
    ),
    "example": ("reference", (SYSTEM, EXAMPLE, OUTPUT)),
    "new": ("scenarios", (GAME, SCENARIO, *POST)),
    "order": (
        "orders",
        (
            GAME,
            SEAT,
            Argument("orders", value="FILE"),
            Argument("word", ("--word",), "WORD"),
            Argument("reading", ("--reading",), "N", least=1),
        ),
    ),
    "nickname": (
        "orders",
        (
            GAME,
            SEAT,
            Argument("nickname", value="WORD", count="?"),
            Argument("called", value="NAME", count="?"),
        ),
    ),
    "choices": (
        "choices",
        (
            GAME,
            SEAT,
            Argument("actor", value="UNIT", count="?"),
            Argument("answers", value="KEY=VALUE", count="*"),
        ),
    ),
    "draft": ("drafts", (GAME, SEAT, BOT, SEED, OUTPUT)),
    "turn": (
        "turns",
        (
            GAME,
            Argument("dice", ("--dice",), "FILE"),
            Argument("ask", ("--ask",)),
            Argument("bots", ("--bots",)),
            BOT,
            Argument("draft", ("--draft",)),
            Argument("no_orders", ("--no-orders",)),
            Argument("keep_dice", ("--keep-dice",)),
            NARRATION,
            *POST,
        ),
    ),
    "publish": ("turns", (GAME, NARRATION, *POST)),
    "narrate": (
        "turns",
        (GAME, Argument("story", value="FILE", count="?"), Argument("earlier", ("--earlier",))),
    ),
    "dice": (
        "turns",
        (GAME, Argument("source", ("--source",), "forum|own", choices=("forum", "own"))),
    ),
    "show": ("games", (GAME, TURN, Argument("all", ("--all",)), *POST)),
    "map": (
        "games",
        (
            GAME,
            TURN,
            VIEWER,
            Argument("picture", ("-o", "--output"), "FILE.png|.svg", required=True),
        ),
    ),
    "packet": (
        "exports",
        (
            GAME,
            Argument("packet", value="FOLDER"),
            TURN,
            replace(FORMAT, choices=POST_FORMATS),
            DETAILS,
        ),
    ),
    "reword": (
        "wordings",
        (
            GAME,
            Argument("sentence", value="N", count="?", least=1),
            Argument("wording", value="TEXT", count="?"),
        ),
    ),
    "chronicle": (
        "exports",
        (GAME, VIEWER, Argument("page", ("-o", "--output"), "FILE.html", required=True)),
    ),
    "export": (
        "exports",
        (
            GAME,
            TURN,
            VIEWER,
            Argument("losses", ("--losses",)),
            Argument("workbook", ("-o", "--output"), "FILE.csv|.xlsx", required=True),
        ),
    ),
    "undo": ("turns", (GAME, WHY)),
    "redo": ("turns", (GAME,)),
    "edit": ("turns", (GAME, *EDIT)),
    "close": ("games", (GAME,)),
    "restore": (
        "backups",
        (Argument("lost", value="GAME|LEDGER"), Argument("backup", ("--backup",), "ID"), FROM),
    ),
    "backups": (
        "backups",
        (
            Argument("games", value="FOLDER", count="?"),
            Argument("second", ("--second",), "FOLDER"),
            Argument("no_second", ("--no-second",)),
            FROM,
        ),
    ),
    "verify": (
        "verify",
        (
            Argument("record", value="GAME|EXPORT"),
            Argument("posted", ("--posted",), "HASH", "many"),
        ),
    ),
    "play": (
        "scenarios",
        (
            SCENARIO,
            SEED,
            Argument("finish", ("--finish",)),
            BOT,
            Argument("save", ("--save",), "GAME"),
            *REPORT,
        ),
    ),
    "odds": (
        "odds",
        (
            Argument("subject", value="SCENARIO|GAME|EXPR", count="+"),
            Argument("exact", ("--exact",)),
            Argument("runs", ("--runs",), "N", least=1),
            SEED,
            BOT,
            Argument("order", ("--order",), "FILE|WORDS"),
            Argument("vary", ("--vary",), "PATH=A..B"),
            Argument("want", ("--want",), "[SIDE=]PERCENT"),
            Argument("jobs", ("--jobs",), "N", least=1),
            *REPORT,
        ),
    ),
    "luck": ("odds", (GAME, *REPORT)),
    "survivors": ("campaigns", (GAME, OUTPUT)),
    "campaign example": ("campaigns", (Argument("folder", value="FOLDER"),)),
    "campaign new": ("campaigns", (LEDGER, Argument("campaign", value="FILE"))),
    "campaign show": (
        "campaigns",
        (LEDGER, Argument("since", ("--since",), "DAY", least=0), *REPORT),
    ),
    "campaign enter": ("campaigns", (LEDGER, Argument("entries", value="FILE"))),
    "campaign pass": (
        "campaigns",
        (
            LEDGER,
            Argument("days", ("--days",), "N", least=1),
            Argument("turns", ("--turns",), "N", least=1),
        ),
    ),
    "campaign battle": ("campaigns", (LEDGER, GAME, SCENARIO)),
    "campaign sync": ("campaigns", (LEDGER,)),
    "campaign edit": ("campaigns", (LEDGER, *EDIT)),
    "campaign undo": ("campaigns", (LEDGER, WHY)),
    "roll": ("roll", (Argument("expression", value="EXPR", count="+"), SEED)),
    "rules": ("rules", (Argument("rules_of", value="SYSTEM|SCENARIO|GAME"), *REPORT)),
    "words": ("phrases", (SYSTEM, FORMAT, OUTPUT)),
    "roster": (
        "rosters",
        (
            SYSTEM,
            Argument("roster", value="FILE"),
            Argument("sheet", ("--sheet",), "NAME"),
            Argument("of", ("--of",), "KEY"),
            OUTPUT,
        ),
    ),
    "import": (
        "maps",
        (
            Argument("map", value="FILE"),
            Argument("tile", ("--tile",), "TILE=TERRAIN", count="many"),
            Argument("rules", ("--rules",), "SYSTEM"),
            OUTPUT,
        ),
    ),
    "schema": ("rosters", (SYSTEM, Argument("of_orders", ("--orders",)), OUTPUT)),
}
