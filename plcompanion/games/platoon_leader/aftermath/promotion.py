"""2.23 and 2.24: Battlefield Promotions, and the leaders that they bring."""

from collections.abc import Mapping
from dataclasses import replace

from plcompanion.asl.counters import MMC
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.dice import net
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Field, Form, Values, number
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, Script, roll_all
from plcompanion.games.platoon_leader.card.model import Nationality
from plcompanion.games.platoon_leader.casualties.unit_changes import battle_harden, hardening_words
from plcompanion.games.platoon_leader.facts.aftermath import Promoted
from plcompanion.games.platoon_leader.facts.counters import Exchanged
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import exchange
from plcompanion.games.platoon_leader.position.picking import Picked, pick_pieces
from plcompanion.games.platoon_leader.shops.leaders import leader_roll, name_leaders
from plcompanion.games.platoon_leader.state.aftermath import Promotion
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.modifiers import promotion_modifiers
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play, in_reph


def _promotions_due(view: View) -> bool:
    return after_play(view) or (in_reph(view) and view.adopts(HouseRule.IDLE_PROMOTIONS))


def promotion_roll(view: View, side: Side, nationality: Nationality, scenario: int) -> Roll[int]:
    modifiers = promotion_modifiers(view, side, nationality, scenario)
    return Roll(side, f"{nationality.name} promotions", tables.PROMOTION, modifiers, side, revisable_in=scenario)


@step("2.23", "Promotions", applies=_promotions_due)
def promote(view: View) -> Script:
    """Each side makes one dr for how many MMC it Battle Hardens; an Elite one turns Fanatic. A side of two
    nationalities says which it rolls for first.

    With a position you tick them. Otherwise naming them is optional, and keeps your list of counters true.
    """
    scenario = view.public.ended
    chosen: dict[Side, Nationality] = {}
    for side in SIDES:
        card = view.card.sides[side]
        chosen[side] = card.nationalities[0]
        if len(card.nationalities) > 1:
            options = tuple(
                Option(
                    nationality.name,
                    nationality.name,
                    f"drm {net(promotion_modifiers(view, side, nationality, scenario)):+d}",
                )
                for nationality in card.nationalities
            )
            name = yield Choice(side, f"Whom does the {card.name} side promote?", options, None)
            chosen[side] = card.nationality(name)
    rolled = yield from roll_all(
        "promotions", "", [promotion_roll(view, side, chosen[side], scenario) for side in SIDES]
    )
    due = {side: Promotion(chosen[side].name, outcome.result) for side, outcome in zip(SIDES, rolled, strict=True)}
    done = yield from harden_promoted(view, due)
    for side in SIDES:
        yield Promoted(scenario, side, done[side])
    return " / ".join(str(done[side].hardened) for side in SIDES)


def harden_promoted(view: View, due: Mapping[Side, Promotion]) -> Part[dict[Side, Promotion]]:
    """Returns how many were really hardened, since a side may have too few MMC."""
    done = dict(due)
    unnamed = {side: promotion for side, promotion in due.items() if promotion.hardened}
    for side in list(unnamed):
        picked = yield from _pick_promoted(view, side, due[side])
        field, rest = battlefield(view), due[side].hardened - len(picked.pieces)
        for piece in picked.pieces:
            yield from battle_harden(view, side, field.counter(piece))
        done[side] = Promotion(
            due[side].nationality, len(picked.pieces), tuple(piece.location for piece in picked.pieces)
        )
        unnamed[side] = Promotion(due[side].nationality, max(0, rest) if picked.more else 0)
    for side, more in (yield from _harden_by_name(view, unnamed)).items():
        done[side] = Promotion(
            more.nationality, done[side].hardened + more.hardened, done[side].locations + more.locations
        )
    return done


def _pick_promoted(view: View, side: Side, due: Promotion) -> Part[Picked]:
    field = battlefield(view)
    units = [piece for piece in field.pieces(side, MMC) if field.counter(piece).nationality == due.nationality]
    if not units:
        return Picked([], more=True)

    def result(piece: Piece) -> str:
        return hardening_words(view, (field.counter(piece),)).partition(" → ")[2]

    def forbids(picked: Picked) -> str:
        if len(picked.pieces) > due.hardened:
            return f"Only {due.hardened} {due.nationality} MMC may be Battle Hardened (2.23)."
        too_few = not picked.more and len(picked.pieces) < min(due.hardened, len(units))
        return f"Tick {due.hardened} MMC, or else the last line (2.23)." if too_few else ""

    text = f"Tick {due.hardened} {due.nationality} MMC to be Battle Hardened. Each brings a leader DR."
    more = "The rest are not on the position…"
    return (yield from pick_pieces(view, f"{side} hardened", text, units, (), more=more, note=result, forbids=forbids))


def _harden_by_name(view: View, due: Mapping[Side, Promotion]) -> Part[dict[Side, Promotion]]:
    sides = [side for side in due if due[side].hardened]
    if not sides:
        return {}
    fields: list[Field] = []
    for side in sides:
        nationality, most = due[side].nationality, due[side].hardened
        fields += [
            counters_field(
                side,
                f"{nationality} MMC ({most})",
                view,
                side,
                MMC,
                "MMC (2.23)",
                nationality=nationality,
                placed=True,
                echo=lambda units: hardening_words(view, units),
                extra=True,
            ),
            number(
                f"{side} count",
                "  number hardened",
                most,
                0,
                most,
                "2.23",
                extra=True,
                hint="Lower it if fewer MMC survive.",
            ),
        ]

    def forbids(values: Values) -> str:
        for side in sides:
            if len(values[side]) > values[f"{side} count"]:
                return f"Only {values[f'{side} count']} {due[side].nationality} MMC may be Battle Hardened (2.23)."
            if any(unit.nationality != due[side].nationality for unit in values[side]):
                return f"The dr was made for {due[side].nationality} MMC (2.23)."
        return ""

    counts = " and ".join(f"{due[side].hardened} {due[side].nationality}" for side in sides)
    text = f"Battle Harden {counts} MMC on the map. Name them if you want the app to follow."
    named = yield Form("hardened", text, tuple(fields), forbids=forbids)
    done = {}
    for side in sides:
        locations = tuple(piece.location for piece in pieces_of(view, named[side]))
        for unit in named[side]:
            yield from battle_harden(view, side, unit)
        done[side] = Promotion(due[side].nationality, named[f"{side} count"], locations)
    return done


@step("2.24", "New leaders", applies=_promotions_due)
def generate_leaders(view: View) -> Script:
    """Each MMC hardened at 2.23, even one that turned Fanatic, brings a DR on the Leader Table. The new leader sets
    up in that MMC's Location.
    """
    leaders = yield from roll_new_leaders(view, view.public.ended, view.public.last.promotions)
    return str(leaders or "none")


def new_leader_dice(side: Side, scenario: int) -> str:
    return made_for("new leader", side, str(scenario))[0]


def roll_new_leaders(view: View, scenario: int, promotions: Mapping[Side, Promotion]) -> Part[int]:
    owed = [
        (side, view.card.sides[side].nationality(promotion.nationality), place)
        for side, promotion in promotions.items()
        for place in range(1, promotion.hardened + 1)
    ]
    rolls = [
        replace(
            leader_roll(view, side, nationality, scenario, f"{side} {place}", f"{nationality.name} leader {place}"),
            made_for=(new_leader_dice(side, scenario),),
        )
        for side, nationality, place in owed
    ]
    rolled = yield from roll_all("leaders", "Each sets up with the MMC that he came from.", rolls)
    leaders = yield from name_leaders(view, rolled, [nationality for _, nationality, _ in owed])
    for side, promotion in promotions.items():
        own = [leader for (whose, *_), leader in zip(owed, leaders, strict=True) if whose is side]
        for location, leader in zip(promotion.locations, own, strict=False):
            if leader:
                yield from exchange(view, side, (), view.counters(side, (leader,)), "New leader", at=location)
        if new := tuple(filter(None, own[len(promotion.locations) :])):
            yield Exchanged(side, (), new, "New leaders")
    return sum(map(bool, leaders))
