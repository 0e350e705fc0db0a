"""Running a game of any system: orders, turns, the GM's changes, and the log of them all."""
