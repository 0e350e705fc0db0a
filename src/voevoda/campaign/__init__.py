"""A war of many battles: a ledger of forces, men and money."""
