"""Follows the counters that the app knew into a saved game: by VASL's ids where it can, and else by their kinds."""

from collections import Counter as Tally
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from plcompanion.asl.counters import Counter, Kind, State
from plcompanion.asl.position.markers import WRECKS, MarkerKind
from plcompanion.asl.position.model import Piece
from plcompanion.asl.position.survey import SightedCounter, Survey
from plcompanion.asl.position.text import lasting_ids
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.position.state import SeenCounter
from plcompanion.platoon_leader.view import View


@dataclass
class Evidence:
    """What has become of one side's counters."""

    changed: list[tuple[Counter, Counter]] = field(default_factory=list)
    binned: list[tuple[Counter, Counter]] = field(default_factory=list)
    """Each as it was, and as it now lies among the dead."""
    deleted: list[Counter] = field(default_factory=list)
    out_of_sight: list[Counter] = field(default_factory=list)
    untraced: list[Counter] = field(default_factory=list)
    """They were typed in, or are from another game, and the boards show no such counter."""
    has_cover: bool = False
    """Whether those may be under a "?"."""
    entered: list[Counter] = field(default_factory=list)
    new: list[Counter] = field(default_factory=list)
    """On the boards, and never seen before."""
    dead: list[Counter] = field(default_factory=list)
    """Among the dead, and never seen before."""
    wrecked: list[Counter] = field(default_factory=list)
    abandoned: list[Counter] = field(default_factory=list)
    reduced_in_reph: list[str] = field(default_factory=list)
    """The labels of HS that have been scored, and may have been put in the bin since."""


class Tracing:
    def __init__(self, view: View, survey: Survey, dead_in_margin: Collection[Side]) -> None:
        """Players keep both dead and unentered counters beside the boards."""
        self._view, self._survey, self._old, public = view, survey, view.public.position, view.public
        self._sighted = {each.id: each for each in survey.counters}
        is_played_on = bool(survey.out_of_sight or self._sighted.keys() & public.seen_in_game.keys())
        self._seen = public.seen_in_game if is_played_on else {}
        self._sources = {each.piece: key for key, each in self._seen.items() if each.piece in self._old.pieces}
        outside = [each for each in survey.counters if not each.spot.hexes and each.id not in public.dead_in_game]
        self.in_margin = [each for each in outside if not (each.spot.in_casualty_bin or self._has_entered(each.id))]
        """Those that have never been seen on the boards."""
        waiting = {each.id for each in self.in_margin if each.side not in dead_in_margin}
        self.dead = {each.id for each in outside} - waiting
        self.piece_ids = self._piece_ids()
        """By VASL's id."""

    def seen_now(self) -> dict[str, SeenCounter]:
        scenario, gone = self._view.scenario, self.dead | self._view.public.dead_in_game
        hidden = {key: self._seen[key] for key in sorted(self._survey.out_of_sight)}
        return {key: replace(each, piece="", scenario=scenario) for key, each in hidden.items()} | {
            key: SeenCounter(
                each.side, each.counter.label, scenario, self.piece_ids.get(key, ""), bool(each.spot.hexes)
            )
            for key, each in self._sighted.items()
            if each.spot.hexes or key not in gone
        }

    def evidence(self, side: Side) -> Evidence:
        evidence = Evidence(wrecked=self._new_wrecks(side))
        covers = (each for each in self._survey.markers if each.kind is MarkerKind.CONCEALMENT and each.spot.hexes)
        evidence.has_cover = any(each.side is not side.enemy for each in covers)
        known = dict(self._known_by_id(side))
        for source, before in known.items():
            self._follow(source, before, evidence)
        captured: Tally[str] = Tally()
        for each in self._sighted.values():
            was = self._old.pieces.get(self.piece_ids.get(each.id, ""))
            if each.side is side and State.ABANDONED in each.counter.states - (was.states if was else frozenset()):
                evidence.abandoned.append(each.counter)
            if each.id in known or was:
                continue
            if each.side is side and each.id in self.dead:
                evidence.dead.append(each.counter)
            elif each.spot.hexes and each.piece.owner is side:
                captured[each.counter.label] += each.piece.is_captive
                evidence.new += [] if each.piece.is_captive else [_standing(each)]
        kept = set(self.piece_ids.values())
        for piece in self._old.of(side):
            if not (piece.is_captive or piece.id in kept or piece.id in self._sources):
                captured[piece.label] -= 1  # What the enemy now holds is scored with the prisoners, after 2.2.
                evidence.untraced += [self._counter(piece)] * (captured[piece.label] < 0)
        return evidence

    def _has_entered(self, source: str) -> bool:
        return source in self._seen and self._seen[source].has_entered

    def _piece_ids(self) -> dict[str, str]:
        on_boards = [each for each in self._sighted.values() if each.spot.hexes]
        was = {source: self._old.pieces[piece] for piece, source in self._sources.items()}
        ids = {each.id: was[each.id].id for each in on_boards if each.id in was and _is_alike(was[each.id], each.piece)}
        untraced = self._old.copy()
        untraced.remove(self._sources)
        rest = [each for each in on_boards if each.id not in ids]
        return ids | dict(
            zip((each.id for each in rest), lasting_ids(untraced, [each.piece for each in rest]), strict=True)
        )

    def _known_by_id(self, side: Side) -> Iterator[tuple[str, Counter]]:
        """One that is off the position may have been struck off since, so it is followed only within its scenario."""
        trays = self._view.card.sides[side].trays
        for source, seen in self._seen.items():
            if (piece := self._old.pieces.get(seen.piece)) and piece.side is side and not piece.is_captive:
                yield source, self._counter(piece)
            elif not seen.piece and seen.side is side and seen.scenario == self._view.scenario:
                yield from ((source, each) for each in trays.counters if each.label == seen.label)

    def _follow(self, source: str, before: Counter, evidence: Evidence) -> None:
        seen, now = self._seen[source], self._sighted.get(source)
        if before.kind is Kind.HALF_SQUAD and seen.label != before.label and seen.scenario < self._view.scenario:
            evidence.reduced_in_reph.append(before.label)
        if source in self._survey.out_of_sight:
            evidence.out_of_sight += [before] * bool(seen.piece)
        elif now is None:
            evidence.deleted.append(before)
        elif source in self.dead:
            evidence.binned.append((before, now.counter))
        elif now.spot.hexes and now.counter.label != before.label and seen.label != now.counter.label:
            evidence.changed.append((before, _standing(now)))
        elif now.spot.hexes and not seen.piece:
            evidence.entered.append(now.counter)

    def _counter(self, piece: Piece) -> Counter:
        return replace(
            self._view.card.sides[piece.owner].trays[piece.label], states=piece.states, hex=piece.location.hex
        )

    def _new_wrecks(self, side: Side) -> list[Counter]:
        shown = Tally(each.detail for each in self._survey.markers if each.kind in WRECKS and each.spot.hexes)
        new = shown - Tally(each.detail for each in self._old.markers if each.kind in WRECKS)
        own, enemy = (self._view.card.sides[each].trays for each in (side, side.enemy))
        return [own.named(name)[0] for name in new.elements() if own.named(name) and not enemy.named(name)]


def _standing(sighted: SightedCounter) -> Counter:
    return replace(sighted.counter, hex=sighted.spot.location.hex)


def _is_alike(old: Piece, new: Piece) -> bool:
    return (old.side, old.label, old.is_captive) == (new.side, new.label, new.is_captive)
