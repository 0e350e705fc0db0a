"""Orders declared once: checks, forms, words and lists of legal orders all follow from that."""
