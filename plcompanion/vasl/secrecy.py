"""Takes out of a game all that an audience may not see. Nothing else reads a game's counters before this has."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from plcompanion.battle.position.survey import Visibility
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.vasl.counter_names import is_personnel
from plcompanion.vasl.game_file import SavedGame, VaslCounter
from plcompanion.vasl.nationalities import nationality_of

Stack = list[VaslCounter]


@immutable
class ShownCounter:
    counter: VaslCounter
    visibility: Visibility = Visibility.SEEN


def shown_to(reader: Side | None, game: SavedGame, sides: Mapping[str, Side]) -> list[list[ShownCounter]]:
    """However many counters are concealed in a stack, others see one "?" for each colour that shows."""
    owners = _Owners(game, sides, reader)
    stacks = []
    for stack in game.stacks:
        cover = max((at for at, vasl_counter in enumerate(stack) if vasl_counter.is_question_mark), default=-1)
        infantry = owners.infantry_in(stack, cover)
        shown: list[ShownCounter] = []
        colours: dict[str, VaslCounter] = {}
        for at, counter in enumerate(stack):
            if not (counter.hidden or counter.concealed or at <= cover):
                shown.append(ShownCounter(counter))
                continue
            if not counter.hidden and at >= cover:
                colours[counter.nationality] = counter
            if reader and not counter.is_question_mark and owners.side_of(counter, infantry, stack[cover]) is reader:
                shown.append(ShownCounter(counter, Visibility.HIDDEN if counter.hidden else Visibility.CONCEALED))
        for _, counter in sorted(colours.items()):
            shown.append(
                ShownCounter(
                    VaslCounter(
                        "", ("?",), counter.nationality, counter.map, counter.x, counter.y, is_question_mark=True
                    )
                )
            )
        if shown:
            stacks.append(shown)
    return stacks


def check_password(game: SavedGame, sides: Mapping[str, Side], reader: Side) -> None:
    """Raises BadInput unless the password that the reader gave is his alone."""
    kept = [
        counter for stack in game.stacks for counter in stack if counter.keeper and counter.keeper == game.own_keeper
    ]
    if not kept:
        raise BadInput("Nothing in that game is hidden with that password.")
    if any(_shows_its_side(counter) and sides.get(nationality_of(counter)) is reader.enemy for counter in kept):
        raise BadInput("Both sides use that password, so it cannot tell whose mines are whose. Leave it empty.")


class _Owners:
    """A counter is its colour's. But a captured weapon keeps its maker's colour, and a fortification has none.

    For those it goes by who hid them: the reader's password if he can be asked for it, or else by what other
    counters that player has hidden. Who stands in the hex says nothing: he may be an enemy on a minefield.
    """

    def __init__(self, game: SavedGame, sides: Mapping[str, Side], reader: Side | None) -> None:
        self._sides, self._reader, self._own_keeper = sides, reader, game.own_keeper
        kept: defaultdict[int, list[VaslCounter]] = defaultdict(list)
        for counter in (vasl_counter for stack in game.stacks for vasl_counter in stack if vasl_counter.keeper):
            kept[counter.keeper] += [counter] if _shows_its_side(counter) else []
        self._keepers = {keeper: self._only_side(counters) for keeper, counters in kept.items()}
        if len(kept) == len(SIDES):
            for one, other in (list(kept), reversed(kept)):
                if not kept[one] and (side := self._keepers[other]):
                    self._keepers[one] = side.enemy
        self._each_has_its_own = set(self._keepers.values()) == set(SIDES)
        """Players at one computer share a password."""

    def infantry_in(self, stack: Stack, cover: int) -> dict[int, Side | None]:
        """The side of the infantry that each player has hidden there. Under 0 is that of those beneath the "?"."""
        groups: defaultdict[int, list[VaslCounter]] = defaultdict(list)
        for at, counter in enumerate(stack):
            if counter.keeper and is_personnel(counter):
                groups[counter.keeper].append(counter)
            if at <= cover and is_personnel(counter):
                groups[0].append(counter)
        return {keeper: self._only_side(counters) for keeper, counters in groups.items()}

    def side_of(self, counter: VaslCounter, infantry: Mapping[int, Side | None], cover: VaslCounter) -> Side | None:
        """None if nothing shows whose it is. Then neither side is told of it."""
        by_colour, by_keeper = self._only_side([counter]), self._keepers.get(counter.keeper)
        if self._own_keeper is not None and counter.hidden and not nationality_of(counter):
            return self._reader if counter.keeper == self._own_keeper else None
        if by_colour and is_personnel(counter):
            return by_colour
        if by_keeper and (self._each_has_its_own or not by_colour):
            return by_keeper
        if by_colour and _shows_its_side(counter):
            return by_colour
        if counter.keeper or 0 in infantry:
            return infantry.get(counter.keeper) or by_colour
        return by_colour or self._only_side([cover])

    def _only_side(self, counters: Iterable[VaslCounter]) -> Side | None:
        sides = {self._sides.get(nationality_of(vasl_counter)) for vasl_counter in counters} - {None}
        return sides.pop() if len(sides) == 1 else None


def _shows_its_side(counter: VaslCounter) -> bool:
    """A weapon is often captured, and a vehicle seldom."""
    is_unit = is_personnel(counter) or " vca" in counter.name
    return bool(nationality_of(counter)) and (counter.is_question_mark or is_unit)
