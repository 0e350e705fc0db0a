"""What a viewer knows of a battle, as tables and a map."""
