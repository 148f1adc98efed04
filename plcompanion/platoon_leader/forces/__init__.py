"""A side's counters: where they are, what happens to them, and what is hidden."""
