"""The rules of the game, as immutable values. No I/O, clock or randomness."""
