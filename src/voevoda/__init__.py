"""Voevoda: a referee for battles played by post."""
