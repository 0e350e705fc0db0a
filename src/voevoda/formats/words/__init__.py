"""Orders in plain Russian or English: read and printed by a system's phrasebook."""
