"""What may be declared, at what cost, by whom and in what order."""
