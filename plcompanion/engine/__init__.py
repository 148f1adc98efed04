"""The journal, steps, questions, dice and seats. It knows no game, and has no I/O, clock or randomness."""
