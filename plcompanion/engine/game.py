"""A game in progress: it hands out the seats, through which everything else is done."""

from collections.abc import Iterable, Sequence
from typing import Generic

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.entries import Entry, Journal
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.seat import AnySeat, Seat
from plcompanion.engine.steps.dice_cup import Die
from plcompanion.engine.steps.ruleset import Ruleset, S, V
from plcompanion.engine.writer import AnyRunner, SaveEntries, Writer


class Game(Generic[V, S]):
    def __init__(
        self,
        ruleset: Ruleset[V, S],
        die: Die,
        entries: Iterable[Entry] = (),
        save: SaveEntries | None = None,
        writer: str = "",
        seed: bytes = b"",
    ) -> None:
        """`entries` are the public ones. `writer` keeps new ids apart from those made on any other copy.

        With a `seed`, a roll meets the same dice on every copy, and `die` only draws each round's own seed.
        """
        self._ruleset, self._writer = ruleset, Writer(ruleset, die, seed, save)
        self._writer.load(entries, writer)
        self.public_seat: Seat[V] = Seat(self._writer)
        self._opened: dict[Side, Journal] = {}
        self._kept_in_memory: dict[Side, AnyRunner] | None = None

    def load(self, entries: Sequence[Entry], writer: str, *, main_line_changed: bool) -> None:
        """Go on from a merged public journal, with both sides locked."""
        if main_line_changed:
            self._writer.merges += 1
        self._writer.load(entries, writer)
        self._opened = {}

    def resume(self) -> None:
        """Go on to the open prompt."""
        with self._writer.saving(self._writer.public) as public:
            public.go_on()

    @property
    def public_view(self) -> V:
        view: V = self._writer.public.view
        return view

    @property
    def seats(self) -> dict[Side, Seat[S]]:
        """Of the sides that are unlocked, the first to be so first."""
        return {side: Seat(self._writer, side) for side in self._writer.sides}

    def unlock(self, side: Side, entries: Sequence[Entry], *announce: PublicFact, secret: bytes = b"") -> Seat[S]:
        """Seat a side, given all its saved entries. `announce` goes on the public record in the same write.

        A side that is seated already keeps its seat, and begins any sitting that has come up since.
        """
        writer, was_seated = self._writer, side in self._writer.sides
        try:
            with writer.saving(writer.public):
                for fact in (*announce, *self._ruleset.on_unlock(self.public_view, side)):
                    writer.publish([fact], by=side)
                if not was_seated:
                    kept = self._kept_in_memory.pop(side, None) if self._kept_in_memory else None
                    runner = kept or writer.runner_for(Journal(side, entries, writer.name), secret)
                    writer.admit(side, runner, saved=len(entries))
                    runner.catch_up()
                    runner.go_on()
        except Exception:
            if not was_seated:
                writer.sides.pop(side, None)
            raise
        return Seat(writer, side)

    def lock(self, side: Side) -> None:
        if runner := self._writer.sides.pop(side, None):
            if side in self.public_view.public.opened:
                self._opened[side] = runner.view.journal
            if self._kept_in_memory is not None:
                self._kept_in_memory[side] = runner

    def lock_both(self) -> None:
        for side in SIDES:
            self.lock(side)

    def keep_records_in_memory(self) -> None:
        """For a simulation, which has no secrets: a side's state is not folded afresh at each unlock."""
        self._kept_in_memory = {}

    def open_records(self, side: Side, entries: Iterable[Entry]) -> None:
        """Take the entries of a side that has opened them to both players."""
        self._opened[side] = Journal(side, entries, self._writer.name)

    def records_for(self, seat: AnySeat) -> list[S]:
        """The sides' records that a seat may see: its own, and any that were opened at the end."""
        seated = {side: runner.view for side, runner in self._writer.sides.items()}
        records: list[S] = []
        for side in SIDES:
            if side is seat.side:
                records.append(seat.view)
            elif side in self.public_view.public.opened and (side in seated or side in self._opened):
                records.append(seated.get(side) or self._writer.runner_for(self._opened[side]).view)
        return records

    def read(self, side: Side, entries: Iterable[Entry]) -> S:
        """A side's view, only to look at."""
        view: S = self._writer.runner_for(Journal(side, entries, self._writer.name)).view
        return view
