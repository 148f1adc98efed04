"""A terminal companion for Platoon Leader 2.0."""

__version__ = "2.1.0"
