"""The GM's own rules in this system: its words, its `World`, and what rules may give away."""
