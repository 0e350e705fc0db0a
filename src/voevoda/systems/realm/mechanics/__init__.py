"""The rules that turns, checks and bots share."""
