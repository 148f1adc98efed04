"""What a side changed behind the screen. Both players hear how many at 3.17, and which when the campaign ends."""

from itertools import pairwise

from plcompanion.engine.common_facts import retyped_words
from plcompanion.platoon_leader.buying.rg_shop import basket
from plcompanion.platoon_leader.view import SideView


def amendments(view: SideView, scenario: int) -> list[str]:
    listed = [text for counted_in, text in view.secrets.amendments if counted_in == scenario]
    # The dice come from the journal, not the state, because undo must not hide them.
    throws = view.journal.dice[scenario].values()
    for sightings in throws:
        changes = ((then, now) for then, now in pairwise(sightings) if then.dice != now.dice)
        listed += [retyped_words(then.subject, then.dice, now.dice) for then, now in changes]
    final = basket(view, scenario)
    stakes = dict.fromkeys(seen.stake for sightings in throws for seen in sightings)
    changed = (stake for stake in stakes if stake and stake != final)
    listed += [f"Saw the dice for {stake.words}, then bought {final.words}." for stake in changed]
    return listed
