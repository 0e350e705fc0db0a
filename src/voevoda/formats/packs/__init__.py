"""Packs: files of house rules that scenarios, campaigns and entries include."""
