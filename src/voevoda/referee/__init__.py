"""Running a game of any system: orders, turns, the GM's word and the record of it all."""
