"""How a seed decides a face, in a form that anyone can repeat. docs/dice.md publishes it."""

import hashlib
import hmac
import json
from collections.abc import Mapping


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def face(seed: bytes, turn: int, words: Mapping[str, str], name: str, die: int, sides: int) -> int:
    message = json.dumps(
        [turn, words, name, die], ensure_ascii=False, separators=(",", ":"), sort_keys=True
    )
    digest = hmac.digest(seed, message.encode(), "sha256")
    return 1 + int.from_bytes(digest, "big") % sides
