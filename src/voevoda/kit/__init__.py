"""Parts that several rule systems share."""
