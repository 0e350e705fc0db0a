"""The GM's own rules in this system: its words, its moments, and its `World`."""
