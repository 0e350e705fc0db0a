"""What a side can be told to do. Each action here is a part of `orders.Order`."""
