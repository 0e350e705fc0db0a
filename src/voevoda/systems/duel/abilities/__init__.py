"""The GM's own rules in this system: its words, and its `World`."""
