"""At a sitting: the hidden records that their owner has not accounted for, or that the RePh has since brought out."""

from dataclasses import replace

from plcompanion.asl.counters import WEAPONS
from plcompanion.battle.hidden.facts import PutInView
from plcompanion.battle.hidden.kinds import NOTE
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.battle.hidden.works import markers_for
from plcompanion.battle.position.markers import ENTRENCHMENTS
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.journal.facts import Publish
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.hidden import LostUnscored, StepsMissed
from plcompanion.games.platoon_leader.hidden.coming_out import (
    ISOLATED,
    HiddenAccount,
    accounted_for,
    ask_for_account,
    settle_account,
    standing_records,
)
from plcompanion.games.platoon_leader.hidden.record_upkeep import drop_unhidden
from plcompanion.games.platoon_leader.hidden.revealing import claim_of, record_option, units_of
from plcompanion.games.platoon_leader.own_list.facts import BroughtOut, HiddenShown, HiddenStruck
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.control import unheld_works
from plcompanion.games.platoon_leader.position.findings import CLEARABLE
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.seals.proving import Proofs, shown_together


def review_records(view: SideView) -> Part[None]:
    secrets = view.secrets
    has_accounted = secrets.accounted_for == view.public.ended
    account = yield from ask_for_account(view, standing_records(view), only_forced=has_accounted)
    waiting, keeps_position = account.to_place(), bool(view.position)
    others = [record for record in account.came_out if record not in (*waiting, *account.lost)]
    if keeps_position and view.position.of(view.side):  # They may have changed or died since they came out.
        elsewhere = tuple(unit.id for record in others for unit in units_of(view, record))
    else:
        elsewhere = ()
    proofs = [Proofs(view).of(record.number, claim_of(record)) for record in waiting]
    missed = _steps_missed(view, account)
    news = yield from settle_account(view, account, keeps_position, with_units=True, missing=elsewhere)
    if waiting:
        proved = shown_together([proof for proof in proofs if proof.proofs[0].path])
        yield from (BroughtOut(record_option(record).label) for record in waiting)
        yield Noted(f"Put on the map: {'; '.join(record_option(record).label for record in waiting)}.")
        for shown in (fact for fact in news if isinstance(fact, PutInView)):
            missed = replace(missed, pieces=shown.pieces, markers=shown.markers)
        yield from map(Publish, (*proved, *news, accounted_for(view, account), missed))
    else:
        yield from (Publish(fact) for fact in news if isinstance(fact, LostUnscored))
    standing = standing_records(view)
    for record in list(secrets.hidden.values()):
        if record not in standing and (record.kind != NOTE or record.revealed):
            if not record.revealed and record.works:
                yield HiddenShown(record.number)  # The players have put it on the position themselves.
            yield HiddenStruck(record.number)
    yield from drop_unhidden(view)


def _steps_missed(view: SideView, account: HiddenAccount) -> StepsMissed:
    calls: dict[str, tuple[str, ...]] = {}
    waiting = account.to_place()
    cut_off = [
        unit for record in waiting if account.forced[record.number] == ISOLATED for unit in units_of(view, record)
    ]
    if movers := [unit.label for unit in cut_off if view.own.catalogue[unit.label].kind not in WEAPONS]:
        calls["2.14"] = () if view.position else tuple(movers)
    places = ((record, place) for record in waiting if (place := place_if_any(view, record.where)))
    markers = [marker for record, place in places for marker in markers_for(record.works, view.side, place)]
    field = battlefield(view)
    for marker in (marker for marker in markers if marker.kind in CLEARABLE):
        if field.front and (at := field.place(marker.location)) is not None:
            may_be_cleared = at in field.front.ground(view.side.enemy)
        else:
            may_be_cleared = marker.kind not in ENTRENCHMENTS
        if may_be_cleared:
            calls["3.4"] = ()
    return StepsMissed(view.side, calls, held=tuple(unheld_works(view, markers)) if view.position else ())
