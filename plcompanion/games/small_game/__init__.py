"""What the games with no campaign share: a sealed set-up, hidden records, an ending, and one set of screens."""
