"""What a GM hands out: posts, maps, packets, chronicles and spreadsheets."""
