"""Mending figures, and typing in what the app was not there for."""
