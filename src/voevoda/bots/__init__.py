"""The bots that a GM calls by name. They know the protocol, and no system's rules."""
