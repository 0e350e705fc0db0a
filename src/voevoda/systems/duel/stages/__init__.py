"""Who declares when, and what the others are shown of it before the exchange is played."""
