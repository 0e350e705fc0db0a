"""What an order can say. Each file declares one action, and is found by `orders`."""
