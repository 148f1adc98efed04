"""The players' own notes: an agreed ruling, or a line for the after-action report."""
