"""What can happen in a battle, and how each event is told."""
