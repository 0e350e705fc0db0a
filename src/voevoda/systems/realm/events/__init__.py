"""What can happen in a turn and between turns, and how each thing is told."""
