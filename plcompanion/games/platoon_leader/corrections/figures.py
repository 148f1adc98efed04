"""The players have the last word: any figure can be corrected, with a reason."""

from dataclasses import replace

from plcompanion.asl.reader.totals import MOST_CVP
from plcompanion.battle.play.changes import HIGHEST_SAN
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Field, Values, number
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.battle.counts import count_fields, record_counts
from plcompanion.games.platoon_leader.facts.aftermath import CampaignEnded, Judged, Scored
from plcompanion.games.platoon_leader.facts.buying import PointsReceived
from plcompanion.games.platoon_leader.facts.corrections import AnnouncementCorrected, FiguresCorrected
from plcompanion.games.platoon_leader.facts.scenario import ElrSet, SanSet
from plcompanion.games.platoon_leader.new_scenario.steps import san_floor
from plcompanion.games.platoon_leader.tables.reph import adjusted_san
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.corrections import ask_corrections, winner_field

MOST_POINTS = 9999


def morale_fields(view: View, side: Side, elr: dict[str, int], san: int) -> list[Field]:
    return [
        *(number(f"{side} elr {troops}", f"{troops} ELR", level, 0, 5, "3.6") for troops, level in elr.items()),
        number(f"{side} san", f"{view.name(side)} SAN", san, 0, HIGHEST_SAN),
    ]


@step("correct", "Correction", on_demand=True)
def correct_figures(view: View, subject: str = "") -> Script:
    """A correction changes only its own figure, and is logged with your reason. The app then lists the later rolls
    that used the figure, and offers each new result from the same dice. Secret rolls wait for their side's next
    unlock.

    CP, FP and counters are corrected in private.
    """
    scenario, public = int(subject or view.scenario), view.public
    if not 1 <= scenario <= view.scenario or not public.elr:
        raise BadInput(f"Scenario {scenario} has no figures yet.")
    if scenario == view.scenario:
        morale = {side: (public.elr[side], public.san[side]) for side in SIDES}
    else:
        morale = {
            side: (announcement.elr, announcement.san)
            for side, announcement in public.records[scenario].announcements.items()
        }
    fields = _result_fields(view, scenario)
    for side, (elr, san) in morale.items():
        fields += morale_fields(view, side, elr, san)
    if not fields:
        raise BadInput(f"Scenario {scenario} has no figures yet.")

    text = f"Scenario {scenario}. Change what is wrong."
    values, changed = yield from ask_corrections(text, fields, f" of scenario {scenario}")
    for side in SIDES:
        if changed & {f"{side} suffered", f"{side} amassed", f"{side} tvp"}:
            yield Scored(
                scenario, side, values[f"{side} suffered"], values[f"{side} amassed"], values.get(f"{side} tvp")
            )
    if scenario <= public.ended:
        yield from record_counts(view, scenario, values)
    if "winner" in changed:
        yield Judged(scenario, values["winner"])
    if "victor" in changed:
        yield CampaignEnded(values["victor"], "by the players' correction")
    for side, (elr, san) in morale.items():
        yield from _correct_morale(view, scenario, side, elr, san, values)
    yield FiguresCorrected(scenario)
    return ""


def _result_fields(view: View, scenario: int) -> list[Field]:
    public, record = view.public, view.public.records[scenario]
    fields = []
    for side in SIDES if scenario <= public.ended else ():
        name = view.name(side)
        fields += [
            number(f"{side} suffered", f"{name} CVP suffered", record.suffered[side], 0, MOST_CVP),
            number(f"{side} amassed", f"{name} extra amassed", record.prisoners[side], -MOST_CVP, MOST_CVP),
        ]
        if view.card.victory.tvp:
            fields.append(number(f"{side} tvp", f"{name} TVP", record.tvp[side], 0, 999))
    if scenario <= public.ended:
        fields += count_fields(view, scenario)
    if record.judged:
        fields.append(winner_field(view, "winner", "Scenario winner", record.winner))
    if public.over and scenario == view.scenario:
        fields.append(winner_field(view, "victor", "Campaign winner", public.victor))
    return fields


def _correct_morale(view: View, scenario: int, side: Side, elr: dict[str, int], san: int, values: Values) -> Part[None]:
    new_elr, new_san = {troops: values[f"{side} elr {troops}"] for troops in elr}, values[f"{side} san"]
    # Until the next announcement, the last one's figures are those in force, unless something has changed them since.
    if scenario >= view.public.announced:
        if new_elr != elr and elr == view.public.elr[side]:
            yield ElrSet(side, new_elr)
            yield FiguresCorrected(view.scenario - 1)
        if new_san != san and san == view.public.san[side]:
            yield SanSet(side, new_san if scenario == view.scenario else adjusted_san(new_san, san_floor(view, side)))
    if announced := view.public.records[scenario].announcements.get(side):
        fixed = replace(
            announced,
            elr=new_elr if new_elr != elr else announced.elr,
            san=new_san if new_san != san else announced.san,
        )
        yield AnnouncementCorrected(scenario, fixed)


@step("correct-purse", "Correction", private=True, on_demand=True)
def correct_purse(view: SideView) -> Script:
    """Sets the CP and FP that you have left. It is counted at the next announcement as an amendment, and shown in
    full when the campaign ends.
    """
    cp, fp = view.secrets.cp.left, view.secrets.fp.left
    fields = [
        number("cp", "CP left", cp, -MOST_POINTS, MOST_POINTS),
        number("fp", "FP left", fp, -MOST_POINTS, MOST_POINTS),
    ]
    values, _ = yield from ask_corrections("Your opponent will hear that you made an amendment.", fields)
    yield PointsReceived("correction", values["cp"] - cp, values["fp"] - fp)
    return ""
