"""What an `if` in a post asks: that someone comes near, or is gone."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.phrasebook import Clause
from voevoda.formats.posts.post import Post
from voevoda.formats.posts.words import number_of
from voevoda.formats.words.meanings import fill_slots


def condition_in(post: Post, places: range, known: Mapping[str, Clause]) -> Any:
    """The condition as it is typed in an order, or None. `known` are the system's usual ones."""
    if post.words[places.start].key not in ("если", "if", "ежели", "коли"):
        return None
    named = (post.mention_at[at] for at in places if post.is_named(at))
    who = next((max(one.things, key=one.things.__getitem__) for one in named), None)
    far = next(
        filter(None, (number_of(post.words[at]) for at in places if not post.is_named(at))), None
    )
    if post.has(places, "gone"):
        kind = "gone"
    elif post.has(places, "near", "move", "forward"):
        kind = ("" if far else "_") + ("near" if who else "enemy")
    else:
        return None
    if (
        kind not in known
        or post.has(places, "not")
        or not (who or post.has(places, "enemy", "they"))
    ):
        return None
    return fill_slots(known[kind].means, {"unit": who, "distance": far})
