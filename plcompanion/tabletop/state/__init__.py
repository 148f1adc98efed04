"""The state, terms and view that every game has."""
