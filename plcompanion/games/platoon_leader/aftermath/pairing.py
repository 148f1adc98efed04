"""2.21 and 2.22 from the position: HS Recombine, and heroes join MMC."""

from dataclasses import replace

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.infantry import recombine
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Location, Piece
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.casualties.unit_changes import battle_harden, hardening_words
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.position.changes import exchange
from plcompanion.games.platoon_leader.position.findings import (
    found_pieces,
    halves_to_recombine,
    heroes,
    hosts,
    partners,
)
from plcompanion.games.platoon_leader.position.picking import piece_option
from plcompanion.games.platoon_leader.view.views import View

_STAYS, _LATER = "stays", "later"


def recombine_found(view: View) -> Part[int]:
    """Returns how many HS were Recombined."""
    done, put_off = 0, set[str]()
    while halves := found_pieces(halves_to_recombine(field := battlefield(view))):
        half = next((half for half in halves if half.id not in put_off), halves[0])
        ways = _ways_to_recombine(field, half)
        options = [
            Option(key, f"With the {_partner_words(field, other)}", _outcome(field, (half, other), squad, place))
            for key, (other, squad, place) in ways.items()
        ]
        waiting = {other.id for other in halves if other.side is half.side} - put_off - {half.id}
        if any(partner.id in waiting for other in halves if other.id in waiting for partner in partners(field, other)):
            options.append(Option(_LATER, "Pair the others first"))
        text = f"The {view.name(half.side)} {field.name(half)} in {half.location} must Recombine."
        default = "" if len(options) == 1 else None
        choice = yield Choice(half.id, text, (*options, Option(_STAYS, "It stays a HS")), default, forbids=_refusal)
        if choice == _STAYS:
            yield DealtWith("2.21", (half.id,))
        elif choice == _LATER:
            put_off.add(half.id)
        else:
            yield from _recombine(view, field, half, *ways[choice])
            done += 2
    return done


def _refusal(choice: str) -> str:
    return "HS within six hexes of each other must Recombine, unless Isolated (2.21)." if choice == _STAYS else ""


def _ways_to_recombine(field: Battlefield, half: Piece) -> dict[str, tuple[Piece, Counter, Location]]:
    ways, unlike = {}, dict[str, Piece]()
    for other in field.nearest_first(partners(field, half), half):
        unlike.setdefault(_partner_words(field, other), other)
    for other in unlike.values():
        for rank, squad in enumerate(_squads_of(field, half, other)):
            for place in dict.fromkeys((half.location, other.location)):
                ways[f"{other.id} {place}{' other' if rank else ''}"] = other, squad, place
    return ways


def _partner_words(field: Battlefield, half: Piece) -> str:
    return " and ".join(map(field.name, (half, *field.held_by(half)))) + f" of {half.location}"


def _outcome(field: Battlefield, pair: tuple[Piece, Piece], squad: Counter, place: Location) -> str:
    left = (half for half in pair if half.location != place)
    leaves_a_gun = any(field.may_never_move(piece) for half in left for piece in field.stacks[half.side][half.location])
    return f"→ {squad.name} in {place}" + (", leaving the Gun" if leaves_a_gun else "")


def _squads_of(field: Battlefield, half: Piece, other: Piece) -> list[Counter]:
    """Of two unlike HS, their owner says which is the better (2.21). The likelier comes first."""
    pair = sorted(map(field.counter, (half, other)), key=lambda counter: (counter.morale, counter.name), reverse=True)
    return list({squad.label: squad for squad in map(recombine, pair) if squad}.values())


def _recombine(
    view: View, field: Battlefield, half: Piece, other: Piece, squad: Counter, place: Location
) -> Part[None]:
    """The squad takes the weapons of both, but for a Gun that may never move (CG4)."""
    pair = sorted(map(field.counter, (half, other)), key=lambda counter: counter.piece != squad.piece)
    weapons = [weapon for piece in (half, other) for weapon in field.held_by(piece) or _loose_beside(field, piece)]
    (made,) = yield from exchange(view, half.side, tuple(pair), (squad,), "Recombined", at=place)
    if weapons:
        left = [weapon for weapon in weapons if weapon.location != place and field.may_never_move(weapon)]
        taken = (replace(weapon, location=place, carrier=made.piece) for weapon in weapons if weapon not in left)
        yield PositionChanged(placed=(*taken, *(replace(gun, carrier="") for gun in left)))


def _loose_beside(field: Battlefield, half: Piece) -> list[Piece]:
    """A HS that is alone holds whatever SW is in its Location."""
    stack = field.stacks[half.side][half.location]
    alone = not any(field.is_unit(piece) for piece in stack if piece is not half)
    return [piece for piece in stack if alone and field.kind(piece) is Kind.SW]


def merge_found_heroes(view: View) -> Part[int]:
    """Returns how many joined a MMC."""
    done = 0
    while waiting := found_pieces(heroes(field := battlefield(view))):
        hero = waiting[0]
        near = {piece.id: piece for piece in field.nearest_first(hosts(field, hero), hero)}
        options = (
            piece_option(view, field, piece, hardening_words(view, (field.counter(piece),))) for piece in near.values()
        )
        text = f"The {view.name(hero.side)} hero in {hero.location} may join a MMC, which Battle Hardens it."
        choice = yield Choice(hero.id, text, (Option("stays", "He stays in play"), *options), None)
        yield DealtWith("2.22", (hero.id,))
        if choice in near:
            yield from exchange(view, hero.side, (field.counter(hero),), (), "Joined a MMC, from his place")
            yield from battle_harden(view, hero.side, field.counter(near[choice]))
            done += 1
    return done
