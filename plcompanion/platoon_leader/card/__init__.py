"""The campaign card: its model and its YAML loader."""
