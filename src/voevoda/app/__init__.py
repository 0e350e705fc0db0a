"""What a GM and his players do, with every policy decided once for all front doors."""
