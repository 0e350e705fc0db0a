"""What can happen in a turn, and how each thing is told."""
