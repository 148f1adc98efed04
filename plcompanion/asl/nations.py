"""What ASL says about each nation's troops as a whole."""

from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.wording import Worded


class Nation(Worded):
    """A set of counters. A card's nationality, such as N.Z., names the set that it uses."""

    GERMAN = "german"
    RUSSIAN = "russian"
    AMERICAN = "american"
    MARINE = "usmc"
    BRITISH = "british"
    ITALIAN = "italian"
    FINNISH = "finnish"
    FRENCH = "french"
    ALLIED_MINOR = "allied minor"
    JAPANESE = "japanese"

    @property
    def adjective(self) -> str:
        return self.upper() if self is Nation.MARINE else self.title()


HEAT_OF_BATTLE_DRM = {
    Nation.BRITISH: -1,
    Nation.FINNISH: -1,
    Nation.FRENCH: 1,
    Nation.RUSSIAN: 2,
    Nation.ALLIED_MINOR: 2,
    Nation.ITALIAN: 3,
    Nation.JAPANESE: 4,
}

# Black and red chits with Normal ammunition. The usual American 10/3 already counts Plentiful (A25.33).
_DRAW_PILES = {
    Nation.GERMAN: (8, 3),
    Nation.RUSSIAN: (5, 2),
    Nation.AMERICAN: (9, 3),
    Nation.MARINE: (9, 3),
    Nation.BRITISH: (8, 2),
    Nation.FRENCH: (6, 2),
    Nation.ITALIAN: (7, 3),
    Nation.JAPANESE: (5, 2),
    Nation.ALLIED_MINOR: (6, 3),
    Nation.FINNISH: (6, 3),
}
_NAVAL_PILE = (5, 2)


def draw_pile(
    nation: Nation, year: int, ammunition: Ammunition, *, registered: bool, dedicated: bool, naval: bool
) -> tuple[int, int]:
    """An OBA module's black and red chits (C1.211)."""
    black, red = _NAVAL_PILE if naval else _DRAW_PILES[nation]
    if nation is Nation.FINNISH and year >= 1941 and not naval:
        black += 1
    black += (ammunition is Ammunition.PLENTIFUL) + registered + dedicated
    red += (ammunition is Ammunition.SCARCE) - dedicated
    return black, red
