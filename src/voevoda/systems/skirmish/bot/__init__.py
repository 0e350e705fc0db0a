"""The default bot, and the ideas and the score that a search builds on."""
