"""Where the hexes of a standard board lie on VASL's picture of it."""

WIDTH, HEIGHT = 1800, 645
HEXROW_WIDTH, HEX_HEIGHT = 56.25, 64.5


def centre(hexrow: int, coordinate: int) -> tuple[float, float]:
    return HEXROW_WIDTH * hexrow, HEX_HEIGHT * (coordinate if hexrow % 2 else coordinate - 0.5)
