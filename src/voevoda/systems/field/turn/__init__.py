"""The five stages of a turn."""
