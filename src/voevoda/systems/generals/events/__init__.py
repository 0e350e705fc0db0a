"""What can happen, and how it is told. A fact and its secret arithmetic are separate events."""
