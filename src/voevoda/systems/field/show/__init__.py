"""Posts and maps, from what one viewer knows."""
