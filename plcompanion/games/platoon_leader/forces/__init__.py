"""The steps in which a side looks after its counters."""
