"""The post reader: it proposes legal orders for what a player has really written."""
