"""Posts and pictures."""
