"""Follows the counters that the app knew into a saved game, by VASL's ids. It notes what the players say of others."""

from dataclasses import replace

from plcompanion.asl.counters import PERSONNEL, Counter, Kind, State
from plcompanion.asl.lineage import halves_of, is_reduction
from plcompanion.battle.position.markers import WRECKS
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.survey import SightedCounter, SightedMarker, Survey, unknown_counter
from plcompanion.battle.position.text import lasting_ids
from plcompanion.battle.state.vasl_memory import Absence, Deployed, TrackedCounter, VaslMemory
from plcompanion.battle.state.view import BattleView
from plcompanion.battle.vasl_import.questions import Answers
from plcompanion.engine.basics.sides import Side


class Tracing:
    def __init__(self, view: BattleView, survey: Survey, *, goes_back: bool = False) -> None:
        """`goes_back` if the players are returning to a game that is older than the last one read."""
        self.view, self._survey, self._old, memory = view, survey, view.public.position, view.public.vasl_memory
        counters = (*survey.counters, *survey.unknown)
        self.buried = set(memory.buried) - {sighted.id for sighted in counters if sighted.spot.hexes}
        self.sighted = {sighted.id: sighted for sighted in counters if sighted.id not in self.buried}
        self.stand_ins = {marker.id: marker for marker in survey.markers if _can_stand_in(marker)}
        """Wrecks and prisoner counters, which take the place of a unit."""
        self.out_of_sight = survey.out_of_sight
        self.is_played_on = any(map(self.is_there, memory.followed))
        """If not, it is a new file, whose ids mean nothing to the app."""
        self.answers = Answers(memory.answers)
        self.deployed = list(memory.deployed)
        self.followed = self._known_before(memory, goes_back=goes_back)
        self.piece_ids = self._match_pieces()
        """By VASL's id."""
        self.new = self._add_new_counters()
        """Those that were not followed before, and have not been named as one that was."""
        self.regrown: dict[str, TrackedCounter] = {}
        """Squads that were Reduced and are whole again, as they were last seen."""
        for key in self.sighted:
            self._bring_up_to_date(key)

    def memory(self) -> VaslMemory:
        """Outside play, nothing is a loss, and every counter starts afresh."""
        public, lost = self.view.public, [key for key in self.followed if self.is_lost(key)]
        followed = {key: replace(was, piece=self.piece_ids.get(key, "")) for key, was in self.followed.items()}
        read = VaslMemory(saved_at=self._survey.saved_at, read_in=public.scenario)
        wrecks = [key for key, marker in self.stand_ins.items() if marker.kind in WRECKS]
        if public.awaits_losses:
            read = replace(
                read, deployed=tuple(self.deployed), answers=self.answers.told, wrecks=public.vasl_memory.wrecks
            )
            return replace(read, followed=followed, dead=(*lost, *wrecks), buried=tuple(sorted(self.buried)))
        dead = {*public.vasl_memory.dead, *lost, *wrecks, *filter(self._was_taken_off, self.sighted)}
        dead -= {key for key in self.sighted if self.is_on_boards(key) and not self.has_stand_in(key)}
        fresh = {key: _afresh(was, public.scenario) for key, was in followed.items() if self.is_there(key)}
        alive = {key: was for key, was in fresh.items() if key not in dead}
        return replace(read, followed=alive, buried=tuple(sorted(self.buried | dead)))

    def counter(self, side: Side, label: str) -> Counter:
        catalogue = self.view.catalogue(side)
        try:
            return catalogue[label]
        except KeyError:
            return unknown_counter(label, next(iter(catalogue.nationalities.values())))

    def first(self, key: str) -> Counter:
        return self.counter(self.followed[key].side, self.followed[key].first)

    def last(self, key: str) -> Counter:
        return self.counter(self.followed[key].side, self.followed[key].last)

    def name(self, side: Side, label: str) -> str:
        return self.view.catalogue(side).short(label) if self.counter(side, label).nationality else label

    def words(self, key: str) -> str:
        """Such as "4-6-8 of 6C4", by where it was last on the boards."""
        was = self.followed[key]
        return f"{self.name(was.side, was.last)} of {was.hex}" if was.hex else self.name(was.side, was.last)

    def words_with_side(self, key: str) -> str:
        """A side of several nationalities has one in each name already."""
        side = self.followed[key].side
        is_named = self.last(key).nationality and len(self.view.catalogue(side).nationalities) > 1
        return self.words(key) if is_named else f"{self.view.name(side)} {self.words(key)}"

    def of(self, side: Side) -> list[str]:
        return [key for key, was in self.followed.items() if was.side is side]

    def is_there(self, key: str) -> bool:
        return key in self.sighted or key in self.out_of_sight

    def is_on_boards(self, key: str) -> bool:
        return key in self.sighted and bool(self.sighted[key].spot.hexes)

    def is_in_bin(self, key: str) -> bool:
        return key in self.sighted and self.sighted[key].spot.in_casualty_bin

    def has_stand_in(self, key: str) -> bool:
        return bool(self.followed[key].stand_in)

    def is_lost(self, key: str) -> bool:
        was = self.followed[key]
        if was.stand_in or self.is_in_bin(key):
            return True
        return bool(was.is_lost_in_margin) if self.is_there(key) else was.absence is Absence.LOST

    def is_missing(self, key: str) -> bool:
        """Gone from the game, and not yet known to be lost or kept."""
        return not (self.is_there(key) or self.is_lost(key) or self.followed[key].absence is Absence.KEPT)

    def is_reduced(self, key: str) -> bool:
        return is_reduction(self.first(key), self.last(key))

    def free_stand_ins(self) -> list[SightedMarker]:
        """Those of which it is not known yet whom they stand for."""
        taken = {was.stand_in for was in self.followed.values()} | self.buried
        return [marker for key, marker in self.stand_ins.items() if key not in taken]

    def identify(self, missing: str, new: str) -> None:
        """The new counter is the missing one."""
        del self.new[new]
        was, now = self.followed.pop(missing), self.followed[new]
        self.followed[new] = replace(
            was, has_vasl_id=True, is_lost_in_margin=now.is_lost_in_margin, parked_at=now.parked_at
        )
        self._bring_up_to_date(new)

    def deploy(self, reduced: str, new: str) -> None:
        """The new HS is the other half of a squad that seemed to have been Reduced."""
        del self.new[new]
        squad = self.followed[reduced]
        if self.is_in_bin(reduced) and self.is_on_boards(new):  # That is a Reduction, whichever half was binned.
            self.followed[new] = replace(self.followed[new], first=squad.first, is_newcomer=False)
            self.bury(reduced)
            return
        half = next(iter(halves_of(self.first(reduced))), self.last(new))
        self.deployed.append(Deployed(squad.side, squad.first, half.label))
        for key in (reduced, new):
            self.followed[key] = replace(self.followed[key], first=half.label, is_newcomer=False)

    def link(self, key: str, marker: SightedMarker) -> None:
        """That is its wreck or prisoner counter."""
        self.followed[key] = replace(self.followed[key], stand_in=marker.id, absence=None)

    def add_unseen(self, marker: SightedMarker, side: Side, label: str) -> None:
        """A unit that the app knows only by its wreck or prisoner counter."""
        unit = TrackedCounter(side, label, label, self.view.scenario, hex=next(iter(marker.spot.hexes), ""))
        self.followed[f"unit of {marker.id}"] = replace(
            unit, has_vasl_id=False, stand_in=marker.id, first_seen=self._survey.saved_at
        )

    def bury(self, key: str) -> None:
        """It is no loss of this scenario, however long it stays in the game."""
        self.buried.add(key)
        for held in (self.followed, self.sighted, self.new):
            held.pop(key, None)

    def _known_before(self, memory: VaslMemory, *, goes_back: bool) -> dict[str, TrackedCounter]:
        public, dead = self.view.public, set(memory.dead)
        followed = {}
        for key, was in memory.followed.items():
            if goes_back and was.first_seen > self._survey.saved_at and not self.is_there(key):
                continue
            stands = was.stand_in in self.stand_ins or was.stand_in in self.out_of_sight
            # A prisoner whose counter has gone may have escaped. Any other that was dead stays so.
            may_live = was.stand_in and self.counter(was.side, was.last).kind in PERSONNEL
            followed[key] = replace(
                was,
                has_vasl_id=was.has_vasl_id and self.is_played_on,
                stand_in=was.stand_in if stands else "",
                absence=Absence.LOST if key in dead and not may_live else was.absence,
            )
        known = {was.piece for was in followed.values()}
        # Since the last game, only tallies have made new pieces, and the counters that they were are followed.
        for piece in () if self.is_played_on else self._old.pieces.values():
            if piece.id not in known and not piece.is_captive:
                tallies = sum(not loss.from_game for loss in public.now.tally[piece.side])
                followed[piece.id] = TrackedCounter(
                    *(piece.side, piece.label, piece.label, public.scenario, piece.id, piece.location.hex),
                    was_abandoned=State.ABANDONED in piece.states,
                    has_vasl_id=False,
                    tallies_before=0 if (piece.side, piece.label) in public.still_on_position else tallies,
                )
        return followed

    def _match_pieces(self) -> dict[str, str]:
        """A counter that has no piece of its own takes a like one that no VASL id is known for."""
        on_boards = [sighted for sighted in self._survey.counters if sighted.spot.hexes]
        own = {key: self._old.pieces.get(was.piece) for key, was in self.followed.items() if was.has_vasl_id}
        ids = {now.id: was.id for now in on_boards if (was := own.get(now.id)) and _is_alike(was, now.piece)}
        free = self._old.copy()
        free.remove(piece.id for piece in own.values() if piece)
        rest = [sighted for sighted in on_boards if sighted.id not in ids]
        new_ids = lasting_ids(free, [sighted.piece for sighted in rest])
        return ids | dict(zip((sighted.id for sighted in rest), new_ids, strict=True))

    def _add_new_counters(self) -> dict[str, SightedCounter]:
        typed = {was.piece: key for key, was in self.followed.items() if was.piece and not was.has_vasl_id}
        new = {}
        for key, sighted in self.sighted.items():
            was = self.followed.pop(typed.pop(self.piece_ids.get(key, ""), ""), None)
            if key in self.followed:
                continue
            if was:
                self.followed[key] = replace(was, has_vasl_id=True)
                continue
            label, new[key] = sighted.counter.label, sighted
            self.followed[key] = TrackedCounter(
                *(sighted.piece.owner if sighted.spot.hexes else sighted.side, label, label, self.view.scenario),
                is_newcomer=bool(sighted.spot.hexes),
                was_found_dead=sighted.spot.in_casualty_bin,
                first_seen=self._survey.saved_at,
            )
        return new

    def _bring_up_to_date(self, key: str) -> None:
        was, now = self.followed[key], self.sighted[key]
        first, label = self.first(key), now.counter.label
        if now.counter.kind is Kind.SQUAD and self.is_reduced(key):
            self.regrown[key] = was
        elif now.counter.kind is Kind.SQUAD and first.kind is Kind.HALF_SQUAD:
            was = replace(was, first=self._recombined(was) or label)
        elif not first.nationality:  # The players may have described it since.
            was = replace(was, first=label)
        was = replace(was, last=label, absence=None, cvp=now.cvp)
        if now.spot.hexes:
            stand_in = was.stand_in if now.counter.kind in PERSONNEL else ""
            was = replace(was, hex=now.spot.hexes[0], is_lost_in_margin=None, stand_in=stand_in, was_found_dead=False)
            self.answers.told.pop(f"hull {key}", None)
        elif now.spot.point != was.parked_at:  # It may have been in play and back since.
            was = replace(was, parked_at=now.spot.point, is_lost_in_margin=was.is_lost_in_margin or None)
        self.followed[key] = was

    def _recombined(self, half: TrackedCounter) -> str:
        """Cancels the Deployment that made this HS, if one did, and returns the label of that squad."""
        for deployed in self.deployed:
            if (deployed.side, deployed.half) == (half.side, half.first):
                self.deployed.remove(deployed)
                return deployed.squad
        return ""

    def _was_taken_off(self, key: str) -> bool:
        """By the RePh, since the last game was read."""
        piece = self.followed[key].piece
        return bool(piece) and piece not in self._old.pieces


def _can_stand_in(marker: SightedMarker) -> bool:
    if marker.kind in WRECKS:
        return bool(marker.spot.hexes)
    return bool(marker.prisoner_kinds) and not marker.spot.in_casualty_bin


def _afresh(was: TrackedCounter, scenario: int) -> TrackedCounter:
    fresh = TrackedCounter(was.side, was.last, was.last, scenario, was.piece, was.hex, cvp=was.cvp)
    return fresh if was.piece else replace(fresh, parked_at=was.parked_at, is_lost_in_margin=False)


def _is_alike(old: Piece, new: Piece) -> bool:
    return (old.side, old.label, old.is_captive) == (new.side, new.label, new.is_captive)
