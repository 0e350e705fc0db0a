"""What people type or paste: files, rosters, orders in words and dice."""
