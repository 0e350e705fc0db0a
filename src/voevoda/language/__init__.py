"""Messages in Russian and English."""
