"""Most tests play at one laptop, where only one seat is in use at a time."""


def at_keyboard(game):
    """The seat of the side that was last unlocked, or else the public's."""
    return next(reversed(game.seats.values()), game.public_seat)
