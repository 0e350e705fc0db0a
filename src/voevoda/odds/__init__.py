"""The chances of a battle or of a dice expression."""
