"""Takes out of a game all that an audience may not see. Nothing else reads a game's counters before this has."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from plcompanion.asl.position.survey import Visibility
from plcompanion.engine.immutable import immutable
from plcompanion.engine.sides import SIDES, Side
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
    owners = _Owners(game.stacks, sides)
    stacks = []
    for stack in game.stacks:
        cover = max((at for at, each in enumerate(stack) if each.is_question_mark), default=-1)
        shown: list[ShownCounter] = []
        colours: dict[str, VaslCounter] = {}
        for at, counter in enumerate(stack):
            if not (counter.hidden or counter.concealed or at <= cover):
                shown.append(ShownCounter(counter))
                continue
            if not counter.hidden and at >= cover:
                colours[counter.nationality] = counter
            if reader and not counter.is_question_mark and owners.side_of(counter, stack, cover) is reader:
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


class _Owners:
    """A counter is its colour's. But a captured weapon keeps its maker's colour, and a fortification has none.

    For those it goes by who hid them. Who stands in the hex says nothing: he may be an enemy on a minefield.
    """

    def __init__(self, stacks: Iterable[Stack], sides: Mapping[str, Side]) -> None:
        self._sides = sides
        kept: defaultdict[int, list[VaslCounter]] = defaultdict(list)
        for counter in (each for stack in stacks for each in stack if each.keeper):
            kept[counter.keeper] += [counter] * _shows_its_side(counter)
        self._keepers = {keeper: self._only_side(counters) for keeper, counters in kept.items()}
        if len(kept) == len(SIDES):
            for one, other in (list(kept), reversed(kept)):
                if not kept[one] and (side := self._keepers[other]):
                    self._keepers[one] = side.enemy
        self._each_has_its_own = set(self._keepers.values()) == set(SIDES)
        """Players at one computer share a password."""

    def side_of(self, counter: VaslCounter, stack: Stack, cover: int) -> Side | None:
        """None if nothing shows whose it is. Then neither side is told of it."""
        by_colour, by_keeper = self._only_side([counter]), self._keepers.get(counter.keeper)
        if by_colour and is_personnel(counter):
            return by_colour
        if by_keeper and (self._each_has_its_own or not by_colour):
            return by_keeper
        if by_colour and _shows_its_side(counter):
            return by_colour
        if counter.keeper:
            with_it = [each for each in stack if each.keeper == counter.keeper and is_personnel(each)]
        else:
            with_it = [each for each in stack[: cover + 1] if is_personnel(each)] or [stack[cover]] * (not by_colour)
        return self._only_side(with_it) or by_colour

    def _only_side(self, counters: Iterable[VaslCounter]) -> Side | None:
        sides = {self._sides.get(nationality_of(each)) for each in counters} - {None}
        return sides.pop() if len(sides) == 1 else None


def _shows_its_side(counter: VaslCounter) -> bool:
    """A weapon is often captured, and a vehicle seldom."""
    is_unit = is_personnel(counter) or " vca" in counter.name
    return bool(nationality_of(counter)) and (counter.is_question_mark or is_unit)
