"""What every rule system is written against. Nothing here does I/O or formats text."""
