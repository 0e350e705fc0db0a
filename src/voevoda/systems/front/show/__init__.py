"""Posts, tables and maps, from what one viewer knows."""
