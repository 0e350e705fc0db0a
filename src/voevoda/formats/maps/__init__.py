"""Maps that were drawn in other programs."""
