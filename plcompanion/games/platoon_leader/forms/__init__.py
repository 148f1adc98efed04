"""What a viewer may see, ready to be drawn or exported."""
