"""What a step can see, and the small pieces that every step is written with."""
