"""Whose a counter is. VASL records only its colour."""

import re
from collections.abc import Iterable, Mapping

from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.vasl.counter_names import is_anyones, is_marine, is_personnel
from plcompanion.vasl.game_file import SavedGame, VaslCounter

_NATIONS = {
    **dict.fromkeys(("ge", "ss"), (Nation.GERMAN,)),
    "ru": (Nation.RUSSIAN,),
    "am": (Nation.AMERICAN, Nation.MARINE),
    "br": (Nation.BRITISH,),
    "fr": (Nation.FRENCH,),
    "it": (Nation.ITALIAN,),
    "ja": (Nation.JAPANESE,),
    "fi": (Nation.FINNISH,),
    "al": (Nation.ALLIED_MINOR,),
}
_AXIS = {"ge", "ss", "it", "ja", "fi", "ax", "nk", "cc"}
_OTHER_ALLIES = {"ch", "sk", "un"}


def nationality_of(counter: VaslCounter) -> str:
    """Empty for a marker. Every landing craft has a German "?"."""
    if is_anyones(counter):
        return ""
    if re.match("Shohatsu|Daihatsu", counter.names[0]):
        return "ja"
    return "am" if re.match(r"LC[A-Z]\w?\b", counter.names[0]) else counter.nationality


def nations_of(code: str) -> tuple[Nation, ...]:
    return _NATIONS.get(code, ())


def sides_in_campaign(catalogues: Mapping[Side, CounterCatalogue]) -> dict[str, Side]:
    """By VASL's code. A colour that both sides use is neither's."""
    users = {
        code: [side for side in SIDES if set(nations) & set(catalogues[side].nationalities.values())]
        for code, nations in _NATIONS.items()
    }
    return {code: sides[0] for code, sides in users.items() if len(sides) == 1}


def usual_sides(counters: Iterable[VaslCounter]) -> dict[str, Side]:
    """For a game outside any campaign. French who face only Americans or British are Vichy's."""
    present = {nationality_of(vasl_counter) for vasl_counter in counters}
    axis = _AXIS | ({"fr"} if present & {"am", "br"} and not present & _AXIS else set())
    return {code: Side.AXIS if code in axis else Side.ALLIED for code in (*_NATIONS, *_AXIS, *_OTHER_ALLIES)}


def nations_among(counters: Iterable[VaslCounter]) -> dict[str, Nation]:
    """By their adjectives. Only an American squad or crew shows whether it is the Army's or the Marines'."""
    nations: list[Nation] = []
    any_american = False
    for counter in counters:
        if (code := nationality_of(counter)) != "am":
            nations += nations_of(code)
        elif is_personnel(counter) and re.search("[0-9]-[0-9]-[0-9] (?!Vcr|SFCP)", counter.name):
            nations.append(Nation.MARINE if is_marine(counter) else Nation.AMERICAN)
        any_american |= code == "am"
    if any_american and Nation.MARINE not in nations:
        nations.append(Nation.AMERICAN)
    return {nation.adjective: nation for nation in Nation if nation in nations}


def check_is_of(game: SavedGame, sides: Mapping[str, Side], names: str) -> None:
    """Raises BadInput if most of its infantry is of neither of a campaign's sides."""
    infantry = [
        vasl_counter.nationality in sides
        for stack in game.stacks
        for vasl_counter in stack
        if vasl_counter.nationality and is_personnel(vasl_counter)
    ]
    if 2 * sum(infantry) < len(infantry):
        raise BadInput(f"That game is not between the {names} sides. Is it the right file?")
