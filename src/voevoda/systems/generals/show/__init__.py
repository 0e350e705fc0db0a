"""Telling and drawing what one viewer knows."""
