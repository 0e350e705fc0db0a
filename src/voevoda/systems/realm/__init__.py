"""The strategic map of a live-action game: provinces, houses and secret simultaneous orders."""

from voevoda.systems.realm.system import Realm

__all__ = ["Realm"]
