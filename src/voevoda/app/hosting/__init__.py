"""A folder of games that is open to players: its files, and the links to them."""
