"""A campaign's tabs."""
