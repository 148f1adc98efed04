"""Textual screens and widgets. They draw views and send answers, and decide no rule."""
