"""Sending, merging and the shared folder."""
