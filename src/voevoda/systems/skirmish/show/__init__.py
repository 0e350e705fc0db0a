"""What a viewer knows of a battle, as a story, tables and a map."""
