"""One scenario of ASL or Squad Leader, from a card or from a short form."""
