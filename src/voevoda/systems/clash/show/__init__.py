"""Posts and pictures, made from what one viewer knows."""
