"""A Tactical Turn, phase by phase."""
