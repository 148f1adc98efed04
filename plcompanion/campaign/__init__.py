"""The journal, the state folded from it, and the steps. No I/O, clock or randomness."""
