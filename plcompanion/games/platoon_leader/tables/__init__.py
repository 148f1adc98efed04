"""The tables and prices that the rules print."""
