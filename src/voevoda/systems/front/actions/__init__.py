"""What an order can say: the kinds of order, and the keys that may go with any of them."""
