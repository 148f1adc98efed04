"""Migrates saves of format 1, which version 1.0.0 wrote.

The wording in these files is what that format holds. It must not follow the app's.
"""
