"""Posts, tables and the map."""
