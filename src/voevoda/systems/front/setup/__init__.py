"""From a scenario to the first state."""
