"""The chances of a roll, an order or a battle. `api` is the entry point."""
