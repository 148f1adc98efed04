"""What both players hear of a side's passphrases, and taking a record back from one that was set without the old."""
