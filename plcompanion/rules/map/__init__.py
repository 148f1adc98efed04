"""The optional map: boards, hexes, and the front that follows from who controls what."""
