"""Grids, and who or what is near on them."""
