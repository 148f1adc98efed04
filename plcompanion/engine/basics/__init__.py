"""Errors, value classes, sides, text and dice tables."""
