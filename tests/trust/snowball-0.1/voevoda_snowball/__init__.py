"""A snowball fight. Voevoda's docs/add-a-system.md walks through it."""

from voevoda_snowball.system import Snowball

__all__ = ["Snowball"]
