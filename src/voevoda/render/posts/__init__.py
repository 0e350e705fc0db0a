"""Posts: what a viewer knows of a game, worded and marked up."""
