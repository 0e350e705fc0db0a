"""What a GM hands out as files: a turn's packet, the chronicle, and spreadsheets."""
