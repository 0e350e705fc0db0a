"""What a searching bot builds on. The default bot gives the default order."""
