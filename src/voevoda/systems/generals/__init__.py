"""A contest of commanders' secret strategies, on the ground and in space."""

from voevoda.systems.generals.system import Generals

__all__ = ["Generals"]
