"""What a step can ask."""
