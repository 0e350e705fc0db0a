"""What an order can say. A new file here adds its keys to the order."""
