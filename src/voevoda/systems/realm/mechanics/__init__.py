"""The arithmetic and geometry that turns, checks and bots share."""
