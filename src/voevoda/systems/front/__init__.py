"""Regiments, artillery and aircraft over kilometres."""

from voevoda.systems.front.system import Front

__all__ = ["Front"]
