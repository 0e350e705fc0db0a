"""The GM's own rules in this system: its words, its built-in abilities, and its `World`."""
