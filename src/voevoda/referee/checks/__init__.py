"""The GM's ad-hoc checks: the entry, its dice and its event. docs/dice.md gives the reasons."""
