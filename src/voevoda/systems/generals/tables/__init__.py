"""The standard rows of the tables that a GM can change."""
