"""Facts, the entries that hold them, and the state that they are folded into."""
