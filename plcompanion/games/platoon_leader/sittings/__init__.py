"""From the hand-overs to the start of play: 3.14 to 3.20."""
