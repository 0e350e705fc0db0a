"""Each action here is a part of `orders.Order`, which only a house itself takes."""
