"""The optional position: taking it down, and what the RePh finds in it."""
