"""Finding seeds, hashes and seals in text pasted from posts, and checking them against a game."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from voevoda.core.dice import proof
from voevoda.core.messages import Msg
from voevoda.formats.files.text import clean_text

_LENGTH = 64
# The labels are spelt out here, since old posts must be read even after story.ftl is reworded.
_TURN = r"(?:turn|хода?) ([0-9]{1,6})\b"
_HASH = re.compile(
    rf"(?:(?P<commitment>hash of the (?:spare )?seed of {_TURN}"
    rf"|х[еэ]ш (?:запасного )?зерна {_TURN})"
    rf"|(?P<seed>seed of {_TURN}|зерно {_TURN})"
    r"|(?P<seal>journal seal|печать журнала))"
    r"(?:[^\w\[<]|\[/?\w+\]|</?\w+>){1,12}+(?P<labelled>[0-9a-f]{4,})"  # past any markup
    rf"|(?P<listed>{_TURN}): (?=[0-9a-f]{{{_LENGTH}}})(?P<of_list>[0-9a-f]+)"  # as `verify` prints
    r"|(?P<alone>[0-9a-f]{24,}|^[0-9a-f]{8,}(?=[.…]*$))",
    re.MULTILINE,
)
# A player's word is any text that he likes, and may look like a hash.
_WORDS = re.compile(r"(?:players\S{1,6} words|слова игроков):(?:.*[»”]|.*)")


@dataclass(frozen=True)
class PostedHash:
    digits: str
    kind: str | None  # "commitment", "seed" or "seal", if its label says
    turn: int | None


def hashes_in(text: str) -> Iterator[PostedHash]:
    """In any post format and either language."""
    for found in _HASH.finditer(_WORDS.sub("", clean_text(text).lower())):
        kind = next((kind for kind in ("commitment", "seed", "seal") if found[kind]), None)
        turn = re.search("[0-9]+", found[kind or "listed"] or "")
        digits = found["labelled"] or found["of_list"] or found["alone"]
        yield PostedHash(digits, kind, int(turn[0]) if turn else None)


def check_hashes(
    posted: Iterable[str],
    commitments: Mapping[int, str],
    others: Mapping[str, int],
    seals: Collection[str],
    seal_found: str,
) -> Iterator[tuple[bool, Msg]]:
    """For each posted hash, whether the game confirms it, and a message that says what it is.

    `commitments` are by turn. `others` are the hashes of seeds that a replay did not use, with
    their turns.
    """
    text = posted if isinstance(posted, str) else "\n".join(posted)
    hashes = dict.fromkeys(hashes_in(text))
    if text.strip() and not hashes:
        yield False, Msg("verify-no-hash")
    turns = {commitment: turn for turn, commitment in commitments.items()}
    for hash_ in hashes:
        digits = hash_.digits
        if len(digits) != _LENGTH:
            yield False, Msg("verify-cut-hash", given=len(digits), hash=digits[: 2 * _LENGTH])
        elif found := _as_seed_or_commitment(hash_, turns):
            yield True, found
        elif found := _as_seed_or_commitment(hash_, others):
            yield True, Msg("verify-posted-other", **found.args)
        elif hash_.turn is not None:
            yield False, _mismatch(hash_, hash_.turn, commitments)
        elif digits in seals:
            yield True, Msg(seal_found, hash=digits, label=hash_.kind or "none")
        else:
            yield False, Msg("verify-not-posted", hash=digits)


def _as_seed_or_commitment(hash_: PostedHash, turns: Mapping[str, int]) -> Msg | None:
    """Match a hash as a seed or a commitment. Its kind and turn must agree with its label."""
    digits = hash_.digits
    readings = {"commitment": digits, "seed": proof.commitment(bytes.fromhex(digits))}
    for kind, commitment in readings.items():
        turn = turns.get(commitment)
        if turn is not None and hash_.kind in (None, kind) and hash_.turn in (None, turn):
            return Msg(f"verify-posted-{kind}", turn=turn, hash=digits)
    return None


def _mismatch(hash_: PostedHash, turn: int, commitments: Mapping[int, str]) -> Msg:
    other = "verify-other-seed" if hash_.kind == "seed" else "verify-other-commitment"
    return Msg(
        other if turn in commitments else "verify-no-such-turn", turn=turn, hash=hash_.digits
    )
