"""The games that the app knows, and their cards."""
