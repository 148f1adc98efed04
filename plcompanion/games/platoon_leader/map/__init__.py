"""The optional map, and the front that follows from who controls what."""
