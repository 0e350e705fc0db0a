"""Scenarios that the GM builds in the editor, from their start to their game."""
