"""The campaign card: its model and its reader."""
