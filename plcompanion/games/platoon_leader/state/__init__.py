"""What a campaign remembers, in public and for each side."""
