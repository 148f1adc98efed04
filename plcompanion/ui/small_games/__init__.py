"""The screens that every small game shares. They know no game by name."""
