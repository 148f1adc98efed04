"""The two charts on the Game Tracks card, which the owner types in."""

import re

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold
from plcompanion.tabletop.card.values import ValueForm, listed, whole

D10 = 10
_ROW = re.compile(r"([0-9]{1,2})(?: ?(?:-|to) ?([0-9]{1,2}))?(?: ?[:=] ?| )([0-9]{1,2})")


def time_lapse(text: str) -> tuple[int, ...]:
    """The minutes for each roll from 1 to 10, from ten figures or from rows."""
    text = re.sub(r" ?(?:minutes?|mins?|m)\b\.?", "", fold(text))
    figures = re.split(r"[,; ]+", text)
    minutes = [int(figure) for figure in figures if figure.isdecimal()]
    # Five rows of one roll each are ten figures too, but those do not run one way.
    if len(minutes) == len(figures) == D10 and minutes in (sorted(minutes), sorted(minutes, reverse=True)):
        return tuple(whole(figure, 1, 60) for figure in figures)
    by_roll: dict[int, int] = {}
    for row in listed(text):
        if not (found := _ROW.fullmatch(row)):
            raise BadInput(f"{row!r} is not a row: give its rolls, a space and the minutes, with commas between rows.")
        first, last = (whole(figure, 0, D10) or D10 for figure in (found[1], found[2] or found[1]))
        if twice := by_roll.keys() & range(first, last + 1):
            raise BadInput(f"A roll of {min(twice)} is in two rows: give each roll one result.")
        by_roll |= dict.fromkeys(range(first, last + 1), whole(found[3], 1, 60))
    if lacking := [roll for roll in range(1, D10 + 1) if roll not in by_roll]:
        raise BadInput(f"No row gives the minutes for a roll of {lacking[0]}: give every roll from 1 to 10.")
    return tuple(by_roll[roll] for roll in sorted(by_roll))


def track_scores(spaces: int) -> ValueForm[tuple[int, ...]]:
    """Each space's figure, outwards from zero. Its end of the track says whether it is added or taken away."""

    def parse(text: str) -> tuple[int, ...]:
        scores = tuple(abs(whole(figure, -99, 99)) for figure in re.split(r"[,; ]+", fold(text).strip(" ,;")))
        if len(scores) < spaces:
            raise BadInput(f"This mission can reach {spaces} spaces: give each one's figure, starting next to zero.")
        if list(scores) != sorted(scores):
            raise BadInput("The figures should grow away from zero: start with the space next to it.")
        return scores

    return ValueForm(parse, tuple(range(1, spaces + 1)), lambda rng: ", ".join(map(str, range(1, spaces + 1))))


TIME_LAPSE = ValueForm(time_lapse, (1,) * D10, lambda rng: f"1-5 {rng.randint(1, 3)}, 6-10 {rng.randint(4, 6)}")
