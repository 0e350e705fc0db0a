"""A strategic turn, phase by phase."""
