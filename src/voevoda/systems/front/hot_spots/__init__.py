"""Hot Spots: an officer changes dice of the last turn, and rewrites some of its post."""
