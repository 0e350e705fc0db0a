"""The kinds of a game's records that are stored under other words than the code has for them."""

GAME_HEAD = "desk"
TURN_SEED = "lot"
