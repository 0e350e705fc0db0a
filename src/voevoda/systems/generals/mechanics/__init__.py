"""The arithmetic that turns, checks and bots share."""
