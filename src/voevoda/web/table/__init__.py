"""What the table keeps beside its games: links, deadlines and settings. No HTTP here."""
