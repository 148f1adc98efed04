"""A side's own stacks in a game that has no list of its counters: laying them out, or reading them from VASL."""

from collections import Counter as Tally
from collections.abc import Collection, Iterable, Iterator, Sequence

from plcompanion.battle.hidden.editor import OwnForce, edit_own_stacks, set_up_given, with_how_to_lay_out
from plcompanion.battle.hidden.own_text import Placing
from plcompanion.battle.hidden.works import FieldWork, lines_to_place, take, works_if_any, works_words
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.single_scenario.view import ScenarioView, line_of, placings_of
from plcompanion.games.small_game.facts import RecordStruck, RecordWritten
from plcompanion.games.small_game.hidden import add_record
from plcompanion.games.small_game.sealing import is_setting_up, list_hidden, seal
from plcompanion.games.small_game.view import SEAL
from plcompanion.tabletop.hidden_records import OWN_STACKS, WRITE_HIDDEN


class ScenarioForce(OwnForce):
    view: ScenarioView

    def record_lines(self) -> Iterator[tuple[int, str]]:
        records = self.view.secrets.hidden.items()
        return ((number, line_of(record)) for number, record in records if not (record.revealed or record.rule))

    def text(self) -> str:
        records = self.records.values()
        left = self._for_sale()
        for work in self._works_placed([*records, *filter(None, map(self.reader.only, self.open_lines))]):
            take(left, work)
        to_place = () if self.is_in_play else (f": {line}" for line in lines_to_place(left.elements()))
        lines = (*self.open_lines, *self.unexplained_covers(records), *(placing.text for placing in records), *to_place)
        return "".join(f"{line}\n" for line in lines)

    def objections(self, placings: Sequence[Placing]) -> dict[int, str]:
        """Only what is on the price list is counted, since the app has no order of battle."""
        left, objections = self._for_sale(), self.stacking_objections(placings)
        kinds = {work.kind for work in left}
        for work in self._works_placed(()):
            take(left, work)
        hidden = self.view.secrets.hidden
        allowed = {id(kept) for number, kept in self.changes(placings).kept.items() if hidden[number].overruled}
        for placing in (placing for placing in placings if placing.place and id(placing) not in allowed):
            if lacking := [work for work in placing.works if work.kind in kinds and not take(left, work)]:
                objections[placing.line] = f"That is {works_words(lacking)} more than you bought."
        return objections

    def write(self, placings: Sequence[Placing], overruled: Collection[int]) -> Part[None]:
        changes = self.changes(placings)
        left = list(changes.struck)
        for placing in self.reader.joined(changes.new):
            number = self.number_it_had(placing, left) or self.view.secrets.hidden_written + 1
            yield RecordWritten(number, placing.what, placing.where, overruled=placing.line in overruled)
        yield from map(RecordStruck, left)

    def _for_sale(self) -> Tally[FieldWork]:
        """How many of each the side bought, which may be none."""
        shop, bought = self.view.shop(self.view.side), Tally[FieldWork]()
        for item in shop.prices if shop else ():
            for work in (works_if_any(item) or works_if_any(f"1 {item}"))[:1]:
                bought[work] += self.view.secrets.bought.get(item, 0)
        return bought

    def _works_placed(self, placings: Iterable[Placing]) -> Iterator[FieldWork]:
        """In those, and in the records that the editor does not show."""
        others = (record for number, record in self.view.secrets.hidden.items() if number not in self.records)
        return (work for placing in (*placings, *placings_of(self.view, others)) for work in placing.works)


def _about(view: ScenarioView) -> str:
    if view.public.began == view.scenario:
        return "Type only the hexes that have changed. Both players see what is in the open."
    granted = [f"{label}: {figure}." for label, figure in view.own_figures().items()]
    granted += (f"{record.text}." for record in view.secrets.hidden.values() if record.rule and not record.sealed)
    return "\n".join(
        filter(None, ("One stack a line, like 11F4: HIP: 467 with LMG. Leave out what you like.", " ".join(granted)))
    )


@Step.of(WRITE_HIDDEN, "Your stacks", private=True, on_demand=True)
@with_how_to_lay_out
def edit_stacks(view: ScenarioView, *_: str) -> Script:
    """Where your own counters are, in the open or in secret. A hidden record that you write or change after sealing
    proves nothing.
    """
    yield from edit_own_stacks(ScenarioForce(view), _about(view))
    return ""


@Step.of(list_hidden.id, "Your set-up", private=True, applies=is_setting_up)
@with_how_to_lay_out
def lay_out(view: ScenarioView) -> Script:
    """What you hide is sealed next, and you can prove any of it in play. What you place in the open goes on the
    position when play begins.
    """
    yield from edit_own_stacks(ScenarioForce(view), _about(view))
    return ""


@Step.of(SEAL, "Seal", private=True, hands_back=True)
def seal_set_up(view: ScenarioView) -> Script:
    """Sealing cannot be undone. You can still write or change a record, but it will then prove nothing."""
    yield from seal.script(view)
    if is_setting_up(view) and view.side in view.public.awaited:
        yield from map(Publish, set_up_given(ScenarioForce(view)))
    return ""


@Step.of(OWN_STACKS, "Your stacks in VASL", private=True, on_demand=True)
def note_hidden_stacks(view: ScenarioView, concealed: str, hidden: str) -> Script:
    """Each stack that is HIP or concealed goes into a hidden record, unless one has it already. Your opponent sees none
    of it.
    """
    force = ScenarioForce(view)
    if not (new := force.changes(force.reader.from_game(concealed, hidden)).new):
        raise BadInput("Your records have all that is hidden or concealed in that game.")
    yield Notice("stacks", "\n".join(placing.text for placing in new), "Write these records")
    for placing in new:
        yield from add_record(view, placing.what, placing.where)
    return ""
