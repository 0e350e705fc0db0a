"""How a position is judged, and what bots make of that."""
