"""Correcting a figure of the card in mid-campaign, for an erratum or a doubtful figure."""

from functools import partial

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.corrections import correct_figures_of_card


@immutable
class CardPart:
    """One figure, or those of one RG."""

    key: str
    section: str
    label: str
    figures: tuple[Figure, ...]

    @property
    def doubtful(self) -> bool:
        return any(figure.status is Certainty.DOUBTFUL for figure in self.figures)


def card_parts(view: View) -> list[CardPart]:
    """Those that can still have an effect."""
    assert view.card.source
    grouped: dict[str, list[Figure]] = {}
    for figure in view.card.source.figures(view.public.card_changes):
        steps = figure.path.split(".")
        if _can_still_act(view, steps):
            grouped.setdefault(".".join(steps[:3]) if steps[1:2] == ["groups"] else figure.path, []).append(figure)
    return [_part(view, key, tuple(figures)) for key, figures in grouped.items()]


def _can_still_act(view: View, steps: list[str]) -> bool:
    public = view.public
    if steps[0] == "scenarios" and steps[1].isdigit():
        return int(steps[1]) >= max(public.ended, 1)
    if steps[0] in SIDES and steps[1] in ("cp", "fp", "ob", "initial balance"):
        return public.announced == 0 and Side(steps[0]) not in public.seated
    return steps[-1] not in ("elr", "san")  # The Roster holds these from the first prompt on.


def _part(view: View, key: str, figures: tuple[Figure, ...]) -> CardPart:
    owner, *rest = key.split(".")
    if owner not in SIDES:
        return CardPart(key, "Scenarios, turns and victory", figures[0].label, figures)
    side = view.card.sides[Side(owner)]
    if rest[0] != "groups":
        return CardPart(key, f"{side.name} DRM, entry and rules", figures[0].label, figures)
    group = side.group(figures[0].label.removeprefix(side.name).split()[0])
    return CardPart(key, f"{side.name} RGs", f"{side.name} {group.id} {group.name}", figures)


@step("correct-card", "Correct the card", on_demand=True, applies=lambda view: not view.public.over)
def correct_card(view: View, subject: str = "") -> Script:
    """Changes a figure of this campaign's card, written as the card file has it. It is logged, and applies from now
    on: what was bought or rolled before stays as it was.

    ELR and SAN are corrected on the Roster, and a side's CP and FP in private.
    """
    part = next((card_part for card_part in card_parts(view) if card_part.key == subject), None)
    if part is None:
        raise BadInput("That figure of the card has been used already, so a change would do nothing.")

    text = "It applies from now on. What was bought or rolled before stays as it was."
    yield from correct_figures_of_card(view, part.figures, text, partial(_check, view))
    return ""


def _check(view: View, card: Card) -> None:
    assert view.card.source
    for side in SIDES:  # The journal knows each counter by its nationality and name.
        before, after = (
            version.sides[side].own_counters for version in (view.card.source.card(view.public.card_changes), card)
        )
        if [counter.nation for counter in before] != [counter.nation for counter in after]:
            raise BadInput("A counter cannot change its nationality in mid-campaign: describe a new one instead.")
