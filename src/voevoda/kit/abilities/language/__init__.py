"""What a rule can say: its words, how they are read, and how they are worded."""
