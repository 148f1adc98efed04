"""From the casualties to the promotions: 2.2 to 2.24."""
