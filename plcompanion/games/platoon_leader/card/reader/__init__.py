"""Turns a card file's tree into a Card, a section to a module, noting every problem on the way."""
