"""Dice that were rolled elsewhere, and pasted."""
