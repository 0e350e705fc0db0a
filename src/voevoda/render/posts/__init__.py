"""Posts: what a viewer knows of a game, translated and marked up."""
