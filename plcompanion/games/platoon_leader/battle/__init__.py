"""The scenario in play."""
