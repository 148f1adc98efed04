"""Laying out the optional map, and its terrain."""
