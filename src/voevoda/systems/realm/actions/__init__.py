"""What an army or a house can be told to do. Each action is one key of an order."""
