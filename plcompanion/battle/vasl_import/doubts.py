"""What the players are asked about counters that are new to a saved game, gone from it, or beside its boards."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from plcompanion.asl import infantry
from plcompanion.asl.counters import PERSONNEL, Counter, Kind
from plcompanion.asl.lineage import halves_of, may_become, same_size_heirs
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.survey import Survey
from plcompanion.battle.state.vasl_memory import Absence
from plcompanion.battle.vasl_import.fates import take_one
from plcompanion.battle.vasl_import.questions import Asking, choice, which_of
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.battle.vasl_import.wrecks import free_wrecks, wreck_words
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Option


def ask_about_earlier_dead(tracing: Tracing) -> Asking[None]:
    """A game that is played on from one scenario to the next keeps its bin and its wrecks."""
    view = tracing.view
    if view.scenario == 1 or view.public.vasl_memory.read_in == view.scenario:
        return
    dead = {key: tracing.followed[key].last for key in tracing.new if tracing.is_in_bin(key)}
    dead |= {wreck.id: wreck_words(wreck) for wreck in free_wrecks(tracing)}
    text = "When were these lost? The app has not seen them before, and the game may hold old dead."
    recent = yield from which_of("earlier", text, dead, yes="Lost in this scenario", no="Lost before it")
    for key in dead.keys() - set(recent):
        tracing.bury(key)


def bins_lost_halves(tracing: Tracing, side: Side) -> Asking[bool]:
    """Some players put a spare HS in the bin to score a Reduction. Asked only if the bin may hold one."""
    if not any(tracing.followed[key].was_found_dead and _is_half(tracing, key) for key in tracing.of(side)):
        return False
    text = f"When a squad of the {tracing.view.name(side)} side is Reduced, do you put a HS in the Casualties bin?"
    options = Option("yes", "Yes, for the half that was lost"), Option("no", "No, the squad is only flipped to its HS")
    return (yield from tracing.answers.choose(f"{side} bins halves", text, options)) == "yes"


class SideDoubts:
    """One side's. Each answer goes into the tracing, so the next game that is read does not raise it again."""

    def __init__(self, tracing: Tracing, side: Side, survey: Survey) -> None:
        self._tracing, self._side, self._name = tracing, side, tracing.view.name(side)
        covers = (marker for marker in survey.markers if marker.kind is MarkerKind.CONCEALMENT)
        self._has_cover = any(marker.side is not side.enemy for marker in covers)

    def ask_about_margin(self) -> Asking[None]:
        """Players keep dead, exited and unentered counters beside the boards."""
        tracing, followed = self._tracing, self._tracing.followed
        placed = (key for key in tracing.of(self._side) if key in tracing.sighted and not tracing.is_lost(key))
        beside = [key for key in placed if not tracing.is_on_boards(key) and followed[key].is_lost_in_margin is None]
        left = yield from self._which(
            "left",
            f"Were these {self._name} counters lost? They are beside the boards now.",
            (key for key in beside if followed[key].hex),
            no="Exited, and kept",
        )
        unseen = yield from self._which(
            "margin",
            f"Were these {self._name} counters lost? The app has seen them only beside the boards.",
            (key for key in beside if not followed[key].hex),
            no="Yet to enter, or exited",
        )
        lost = {*left, *unseen}
        for key in beside:
            followed[key] = replace(followed[key], is_lost_in_margin=key in lost)

    def match_typed_dead(self) -> None:
        """A counter that was typed in has no id, so a dead one of its very kind will do for it."""
        tracing = self._tracing
        typed = [key for key in tracing.of(self._side) if not tracing.followed[key].has_vasl_id]
        # One that is known to be dead can be in the bin too, if it is a wreck or the game is a new file.
        dead = [
            key for key in typed if tracing.has_stand_in(key) or (tracing.is_lost(key) and not tracing.is_played_on)
        ]
        self._match_by_kind([key for key in dead if not tracing.is_there(key)], self._new(dead=True))
        # A tally has taken its own counters off the position, and they are in the bin too.
        by_hand = (loss for loss in tracing.view.public.now.tally[self._side] if not loss.from_game)
        tallied = Tally(label for loss in by_hand for label in loss.counters)
        tallied -= Tally(label for side, label in tracing.view.public.still_on_position if side is self._side)
        untallied = [key for key in self._new(dead=True) if not take_one(tallied, tracing.followed[key].last)]
        still_typed = (key for key in typed if key in tracing.followed)
        self._match_by_kind(filter(tracing.is_missing, still_typed), untallied)

    def ask_about_the_rest(self) -> Asking[None]:
        tracing = self._tracing
        covered = [key for key in self._missing() if tracing.followed[key].absence is Absence.UNDER_COVER]
        self._match_by_kind(covered, self._new(dead=False))
        yield from self._ask_about_regrown()
        halves_are_binned = yield from bins_lost_halves(tracing, self._side)
        halves = yield from self._ask_who(self._new(dead=True), self._missing(), halves=not halves_are_binned)
        living = yield from self._ask_about_missing()
        self._match_by_kind(living, self._new(dead=False))
        halves += yield from self._ask_who(self._new(dead=False), living, halves=True)
        yield from self._ask_about_halves(halves)

    def _missing(self) -> list[str]:
        return list(filter(self._tracing.is_missing, self._tracing.of(self._side)))

    def _ask_about_halves(self, halves: list[str]) -> Asking[None]:
        reduced = yield from self._which(
            "reduced",
            f"Did these {self._name} HS begin this scenario as squads? The app has seen them only as HS.",
            halves,
            yes="Reduced from a squad",
            no="Began as a HS, or Deployed",
        )
        for key in reduced:
            self._note_reduced(key)

    def _new(self, *, dead: bool) -> list[str]:
        tracing = self._tracing
        own = (key for key in tracing.of(self._side) if key in tracing.new and not tracing.has_stand_in(key))
        return list(filter(tracing.is_lost if dead else tracing.is_on_boards, own))

    def _match_by_kind(self, missing: Iterable[str], new: Iterable[str]) -> None:
        tracing, alike = self._tracing, defaultdict[str, list[str]](list)
        for key in missing:
            alike[tracing.followed[key].last].append(key)
        for key in new:
            if waiting := alike[tracing.followed[key].last]:
                tracing.identify(waiting.pop(0), key)

    def _ask_about_regrown(self) -> Asking[None]:
        tracing = self._tracing
        recombined = yield from self._which(
            "regrown",
            f"How did these {self._name} squads become whole again? They had been Reduced.",
            (key for key, was in tracing.regrown.items() if was.side is self._side),
            yes="Recombined with another HS",
            no="Never Reduced after all",
        )
        for key in recombined:  # The Reduction still scores, so the HS is followed apart from its new squad.
            half = replace(tracing.regrown[key], piece="", absence=Absence.KEPT)
            tracing.followed[f"half {len(tracing.followed)} of {key}"] = half
            tracing.followed[key] = replace(tracing.followed[key], first=tracing.followed[key].last)

    def _ask_about_missing(self) -> Asking[list[str]]:
        """Returns those that live, and so may be in the game as other counters."""
        followed, missing = self._tracing.followed, self._missing()
        covered = {key for key in missing if self._has_cover and not followed[key].has_vasl_id}
        lost = yield from self._which(
            "gone",
            f"Were these {self._name} counters eliminated? They are no longer in the game.",
            (key for key in missing if key not in covered),
            yes="Eliminated",
            no="Exited, Recombined or swapped for another counter",
        )
        lost += yield from self._which(
            "covered",
            f"Were these {self._name} counters eliminated? They were on the position, and are not in sight.",
            (key for key in missing if key in covered and followed[key].absence is None),
            yes="Eliminated",
            no="Under a ?, or otherwise still in play",
        )
        for key in missing:
            followed[key] = replace(followed[key], absence=Absence.UNDER_COVER if key in covered else Absence.KEPT)
        for key in lost:
            followed[key] = replace(followed[key], absence=Absence.LOST)
        return [key for key in missing if followed[key].absence is not Absence.LOST]

    def _ask_who(self, new: list[str], missing: list[str], *, halves: bool) -> Asking[list[str]]:
        """With `halves`, a HS may be part of a squad. Returns those HS that no known counter can account for."""
        tracing, unexplained = self._tracing, []
        reduced = list(filter(tracing.is_reduced, tracing.of(self._side)))
        for key in new:
            is_half = halves and _is_half(tracing, key) and not tracing.is_reduced(key)
            options = list(self._missing_options(key, missing))
            options += self._twin_options(key, reduced) if is_half else []
            if not options:
                unexplained += [key] if is_half else []
                continue
            if is_half:
                options.append(Option("reduced", "What is left of another squad, Reduced in this scenario"))
            options.append(Option("other", "Another HS" if _is_half(tracing, key) else "Another counter"))
            answer = yield choice(f"new {key}", self._question_about(key), options)
            what, _, other = answer.partition(" ")
            if what == "is":
                tracing.identify(other, key)
                reduced += [key] if tracing.is_reduced(key) else []
            elif what == "twin":
                tracing.deploy(other, key)
                reduced.remove(other)
            elif what == "reduced":
                self._note_reduced(key)
        return unexplained

    def _question_about(self, key: str) -> str:
        spot, name = self._tracing.sighted[key].spot, self._tracing.name(self._side, self._tracing.followed[key].last)
        off_boards = "in the Casualties bin" if spot.in_casualty_bin else "among the dead beside the boards"
        where = f"in {spot.hexes[0]}" if spot.hexes else off_boards
        return f"Which {self._name} counter is the {name} {where}? The app has not seen it before."

    def _missing_options(self, key: str, missing: list[str]) -> Iterator[Option]:
        tracing, now = self._tracing, self._tracing.last(key)
        year = tracing.view.year
        fitting = (other for other in missing if other in tracing.followed and _may_be(tracing.last(other), now, year))
        for words, other in self._nearest_first(key, fitting).items():
            yield Option(f"is {other}", f"The {words}, now lost" if tracing.is_lost(key) else f"The {words}")

    def _twin_options(self, key: str, reduced: list[str]) -> Iterator[Option]:
        tracing, now = self._tracing, self._tracing.last(key)
        fitting = (other for other in reduced if may_become(tracing.first(other), now))
        for words, other in self._nearest_first(key, fitting).items():
            yield Option(f"twin {other}", f"The other half of the {words}, whose squad Deployed")

    def _nearest_first(self, key: str, others: Iterable[str]) -> dict[str, str]:
        """By their words, so that like counters of one hex are offered once."""
        followed = self._tracing.followed
        in_order = sorted(others, key=lambda other: followed[other].hex != followed[key].hex)
        return {self._tracing.words(other): other for other in in_order}

    def _note_reduced(self, key: str) -> None:
        squad = infantry.recombine(self._tracing.last(key))
        assert squad
        self._tracing.followed[key] = replace(self._tracing.followed[key], first=squad.label)

    def _which(
        self, key: str, text: str, keys: Iterable[str], *, yes: str = "Lost", no: str
    ) -> Asking[tuple[str, ...]]:
        things = {counter: self._tracing.words(counter) for counter in keys}
        return which_of(f"{self._side} {key}", text, things, yes=yes, no=no)


def _is_half(tracing: Tracing, key: str) -> bool:
    """Of a squad that the app knows."""
    counter = tracing.last(key)
    return counter.kind is Kind.HALF_SQUAD and infantry.recombine(counter) is not None


def _may_be(missing: Counter, new: Counter, year: int) -> bool:
    if not (missing.nationality and new.nationality):  # The card may have its own name for what VASL calls so.
        return missing.kind not in (*PERSONNEL, Kind.SW) and new.kind not in (*PERSONNEL, Kind.SW)
    return any(heir.label == new.label for heir in (missing, *same_size_heirs(missing, year), *halves_of(missing)))
