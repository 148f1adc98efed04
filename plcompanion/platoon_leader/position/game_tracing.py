"""Follows the counters that the app knew into a saved game: by VASL's ids where it can, and else by their kinds."""

from collections import Counter as Tally
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from plcompanion.asl import infantry
from plcompanion.asl.counters import Counter, Kind, State
from plcompanion.asl.losses.model import labels_of
from plcompanion.asl.position.model import Piece
from plcompanion.asl.position.survey import SightedCounter, Survey
from plcompanion.asl.position.text import lasting_ids
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.position.lineage import halves_of, is_reduction, same_size_heirs
from plcompanion.platoon_leader.position.state import Deployed, Followed, GameMemory
from plcompanion.platoon_leader.view import View


class Tracing:
    def __init__(self, view: View, survey: Survey, lost_in_margin: Mapping[str, bool]) -> None:
        """`lost_in_margin` is the players' word on counters beside the boards, by VASL's id."""
        self._view, self._old, memory = view, view.public.position, view.public.game
        buried = set(memory.buried)
        self.sighted = {each.id: each for each in survey.counters if each.spot.hexes or each.id not in buried}
        self.out_of_sight = survey.out_of_sight
        self.followed = self._known_before(memory)
        self.deployed = list(memory.deployed)
        self.arrived: list[str] = []
        """The ids of those that are new on the boards, and are no other counter changed."""
        self.piece_ids = self._match_pieces()
        """By VASL's id."""
        self._armed = {each.carrier for each in survey.counters}
        self._meet_strangers()
        self._follow_halves()
        self._follow_the_missing()
        for key, each in self.sighted.items():
            if was := self.followed.get(key):
                self.followed[key] = self._as_now(was, each, lost_in_margin.get(key, was.is_lost_in_margin))

    def memory(self, *, in_play: bool) -> GameMemory:
        """Outside play, nothing is a loss, and every counter starts afresh."""
        old, scenario, dead = self._view.public.game, self._view.scenario, tuple(filter(self.is_dead, self.sighted))
        followed = {key: replace(each, piece=self.piece_ids.get(key, "")) for key, each in self.followed.items()}
        if in_play:
            return replace(old, followed=followed, deployed=tuple(self.deployed), dead=dead)
        alive = {key: each for key, each in followed.items() if self._is_there(key) and not self.is_dead(key)}
        fresh = {
            key: Followed(each.side, each.last, each.last, scenario, each.piece, each.hex)
            for key, each in alive.items()
        }
        return GameMemory(fresh, buried=tuple(dict.fromkeys((*old.buried, *old.dead, *dead))))

    def is_dead(self, key: str) -> bool:
        spot, followed = self.sighted[key].spot, self.followed.get(key)
        if spot.hexes or spot.in_casualty_bin or followed is None:
            return spot.in_casualty_bin
        return bool(followed.hex) if followed.is_lost_in_margin is None else followed.is_lost_in_margin

    def nameless_dead(self, side: Side) -> Tally[str]:
        """The labels of those in the bin that the app has never seen alive."""
        dead = (each for key, each in self.sighted.items() if key not in self.followed and each.side is side)
        spares = (label for owner, label in self._view.public.game.changed_in_reph if owner is side)
        halves = Tally(label for label in spares if self.counter(side, label).kind is Kind.HALF_SQUAD)
        return Tally(each.counter.label for each in dead) - halves

    def counter(self, side: Side, label: str) -> Counter:
        return self._view.trays(side)[label]

    def is_from_a_squad(self, key: str) -> bool:
        """A HS that the card sells comes with a weapon."""
        half = self.sighted[key]
        return key not in self._armed or half.counter.label not in labels_of(
            self._view.card.sides[half.side].printed_counters
        )

    def _is_there(self, key: str) -> bool:
        return key in self.sighted or key in self.out_of_sight

    def _known_before(self, memory: GameMemory) -> dict[str, Followed]:
        public = self._view.public
        is_played_on = any(map(self._is_there, memory.followed))
        followed = {
            key: replace(each, has_vasl_id=each.has_vasl_id and is_played_on) for key, each in memory.followed.items()
        }
        known = {each.piece for each in followed.values()}
        # Since the last game, only tallies have made new pieces, and the counters that they were are followed.
        for piece in () if is_played_on else self._old.pieces.values():
            if piece.id not in known and not piece.is_captive:
                tallies = sum(not each.from_game for each in public.now.tally[piece.side])
                followed[piece.id] = Followed(
                    *(piece.side, piece.label, piece.label, public.scenario, piece.id, piece.location.hex),
                    was_abandoned=State.ABANDONED in piece.states,
                    has_vasl_id=False,
                    tallies_before=0 if (piece.side, piece.label) in public.still_on_position else tallies,
                )
        return followed

    def _match_pieces(self) -> dict[str, str]:
        """A counter that has no piece of its own takes a like one that no VASL id is known for."""
        on_boards = [each for each in self.sighted.values() if each.spot.hexes]
        own = {key: self._old.pieces.get(each.piece) for key, each in self.followed.items() if each.has_vasl_id}
        ids = {each.id: was.id for each in on_boards if (was := own.get(each.id)) and _is_alike(was, each.piece)}
        free = self._old.copy()
        free.remove(each.id for each in own.values() if each)
        rest = [each for each in on_boards if each.id not in ids]
        return ids | dict(
            zip((each.id for each in rest), lasting_ids(free, [each.piece for each in rest]), strict=True)
        )

    def _meet_strangers(self) -> None:
        typed = {each.piece: key for key, each in self.followed.items() if each.piece and not each.has_vasl_id}
        for key, each in self.sighted.items():
            was = self.followed.pop(typed.pop(self.piece_ids.get(key, ""), ""), None)
            if key in self.followed or each.spot.in_casualty_bin:
                continue
            label, owner = (
                each.counter.label,
                each.side.enemy if each.spot.hexes and each.piece.is_captive else each.side,
            )
            stranger = Followed(owner, label, label, self._view.scenario, is_newcomer=bool(each.spot.hexes))
            self.followed[key] = replace(was, has_vasl_id=True) if was else stranger
            self.arrived += [key] * (was is None and bool(each.spot.hexes))

    def _follow_halves(self) -> None:
        """A squad that has become a HS has left a copy in the bin, or else a twin on the boards."""
        copies = {side: self.nameless_dead(side) for side in Side}
        halved = {
            key: each
            for key, each in self.followed.items()
            if key in self.sighted and is_reduction(self.counter(each.side, each.first), self.sighted[key].counter)
        }

        def takes_copy(side: Side, halves: list[Counter]) -> bool:
            copy = next((each.label for each in halves if copies[side][each.label] > 0), "")
            copies[side][copy] -= 1
            return bool(copy)

        in_order = sorted(halved.items(), key=lambda item: item[1].last == item[1].first)
        for key, was in [each for each in in_order if not takes_copy(each[1].side, [self.sighted[each[0]].counter])]:
            half = self.sighted[key].counter
            if takes_copy(was.side, halves_of(self.counter(was.side, was.first))):  # It has been Replaced since.
                continue
            is_new = self.counter(was.side, was.last).kind is Kind.SQUAD
            if is_new and (twin := self._take_arrival([half], partial(self._may_be_half_of, was))):
                if self.is_dead(key):  # They binned the counter, and kept its copy.
                    self.followed[twin] = self.followed.pop(key)
                else:
                    self._deploy(was, half, key, twin)

    def _may_be_half_of(self, squad: Followed, key: str) -> bool:
        return self.is_from_a_squad(key) or self.sighted[key].spot.hexes[0] == squad.hex

    def _follow_the_missing(self) -> None:
        """Players may swap a counter for another, where VASL would flip it."""
        in_bin = {side: self.nameless_dead(side) for side in Side}
        for key, was in list(self.followed.items()):
            if key not in self.followed or self._is_there(key):
                continue
            last = self.counter(was.side, was.last)
            if not was.has_vasl_id and in_bin[was.side][last.label] > 0:
                in_bin[was.side][last.label] -= 1
            elif not self._has_recombined(key, last):
                self._pass_on(key, was, last, has_copy=any(in_bin[was.side][each.label] for each in halves_of(last)))

    def _pass_on(self, key: str, was: Followed, last: Counter, *, has_copy: bool) -> None:
        printed = {last.label, *labels_of(self._view.card.sides[was.side].printed_counters)}

        def is_no_reinforcement(heir: str) -> bool:
            now = self.sighted[heir]
            return not was.has_vasl_id or now.spot.hexes[0] == was.hex or now.counter.label not in printed

        heir = self._take_arrival([last, *same_size_heirs(last, self._view.row.date.year)], is_no_reinforcement)
        heir = heir or self._take_arrival(
            halves_of(last), lambda each: is_no_reinforcement(each) or self.is_from_a_squad(each)
        )
        if heir:
            self.followed[heir] = replace(self.followed.pop(key), has_vasl_id=True)
            now = self.sighted[heir].counter
            if is_reduction(last, now) and not has_copy and (twin := self._take_arrival([now], self.is_from_a_squad)):
                self._deploy(was, now, heir, twin)

    def _has_recombined(self, key: str, half: Counter) -> bool:
        """With a HS that has become a squad, or with another missing one into a squad that is new."""
        if not (half.kind is Kind.HALF_SQUAD and infantry.on_ladders(half) and (squad := infantry.recombine(half))):
            return False
        alike = [other for other, each in self.followed.items() if each.last == half.label and other != key]
        whole = next(
            (each for each in alike if each in self.sighted and self.sighted[each].counter.kind is Kind.SQUAD), ""
        )
        twin = "" if whole else next((each for each in alike if not self._is_there(each)), "")
        if whole := whole or (twin and self._take_arrival([squad], lambda _: True)):
            label, was = self.sighted[whole].counter.label, self.followed[key]
            earlier = next((each for each in self.deployed if (each.side, each.half) == (was.side, was.first)), None)
            if earlier:
                self.deployed.remove(earlier)
            first = earlier.squad if earlier else label
            self.followed[whole] = replace(self.followed[whole], first=first, last=label, is_newcomer=False)
            self.followed.pop(twin, None)
            del self.followed[key]
        return bool(whole)

    def _deploy(self, squad: Followed, half: Counter, *keys: str) -> None:
        self.deployed.append(Deployed(squad.side, squad.first, half.label))
        for key in keys:
            self.followed[key] = replace(self.followed[key], first=half.label, last=half.label, is_newcomer=False)

    def _take_arrival(self, kinds: list[Counter], fits: Callable[[str], bool]) -> str:
        for kind in kinds:
            for key in self.arrived:
                if self.sighted[key].counter.label == kind.label and fits(key):
                    self.arrived.remove(key)
                    return key
        return ""

    def _as_now(self, was: Followed, now: SightedCounter, is_lost_in_margin: bool | None) -> Followed:
        last = replace(was, last=now.counter.label, is_lost_in_margin=None if now.spot.hexes else is_lost_in_margin)
        return replace(last, hex=now.spot.hexes[0]) if now.spot.hexes else last


def _is_alike(old: Piece, new: Piece) -> bool:
    return (old.side, old.label, old.is_captive) == (new.side, new.label, new.is_captive)
