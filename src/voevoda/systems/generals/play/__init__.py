"""Playing a turn: a day of the approach, or a round of the battle."""
