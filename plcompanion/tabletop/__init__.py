"""What every game in the app has: a card, passphrases, notes, a log, and a way to say whose move it is."""
