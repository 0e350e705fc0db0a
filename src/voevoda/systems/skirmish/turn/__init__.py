"""A round, phase by phase."""
