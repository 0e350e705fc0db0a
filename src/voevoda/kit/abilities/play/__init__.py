"""Rules at work in a battle."""
