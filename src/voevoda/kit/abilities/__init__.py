"""The GM's own rules: `language` reads and words them, and `play` carries them out."""
