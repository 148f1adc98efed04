"""Reading a card file, whatever its game: the text, its figures, and what is wrong with it."""
