"""The game as immutable values. No I/O, clock or randomness: rolls are passed in."""
