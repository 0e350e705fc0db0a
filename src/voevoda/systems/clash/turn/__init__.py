"""A round, step by step. Each step changes the working copy and reports events."""
