"""Whom the names in a post point to."""

from collections.abc import Collection

from voevoda.formats.posts.mentions import Mention
from voevoda.formats.posts.post import Post


def among(post: Post, mention: Mention, ids: Collection[str]) -> list[tuple[str, float]]:
    """Those of the ids that a mention may mean, itself or through what it stands for."""
    found: dict[str, float] = {}
    for id_, how in mention.things.items():
        links = {id_: 1.0} if id_ in ids else post.around.links.get(id_, {})
        for other, link in links.items():
            if link and other in ids:
                is_gone = post.around.things[other].is_gone
                found[other] = max(found.get(other, 0), how * link - 0.1 * is_gone)
    return sorted(found.items(), key=lambda pair: -pair[1])


def exceptions(post: Post, places: range) -> list[Mention]:
    """The names listed after an `except`."""
    start = next((at for at in places if post.has(range(at, at + 1), "except")), None)
    if start is None:
        return []
    run = [Mention(start, post.term_at[start].end, {})]
    for mention in post.mentions:
        if run[-1].end <= mention.start < places.stop:
            if not post.are_listed(run[-1], mention):
                break
            run.append(mention)
    return run[1:]
