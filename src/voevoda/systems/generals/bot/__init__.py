"""The default bot, and what the strong bot needs of the system."""
