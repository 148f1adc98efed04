"""What the facts are folded into."""
