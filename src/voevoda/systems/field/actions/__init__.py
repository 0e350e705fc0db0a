"""What a unit, a leader or an army can be told to do. Each is a part of `orders.Order`."""
