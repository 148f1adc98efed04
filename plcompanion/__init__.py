"""A terminal companion for Platoon Leader 2.0."""
