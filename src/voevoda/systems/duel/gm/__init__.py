"""What the GM enters and changes between turns."""
