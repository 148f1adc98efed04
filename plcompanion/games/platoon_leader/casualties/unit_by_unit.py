"""The list from which 2.7, 2.9 and 2.14 take one unit or stack at a time."""

from collections.abc import Callable
from itertools import count

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.casualties.losses import ask_losses, expects, losses_since
from plcompanion.games.platoon_leader.view.views import View


def asked_for(view: View, step_id: str) -> bool:
    """Whether the players want to name what the app does not know of: they ticked it, or came back to the step."""
    public = view.public
    return public.guided or view.topic_of(step_id) in public.ticked or step_id in public.progress


@immutable
class FoundOption:
    """A unit or stack that the position offers at a step."""

    option: Option
    handle: Callable[[str], Part[None]]
    must: bool = True


def unit_by_unit(
    view: View,
    step_id: str,
    text: str,
    what: str,
    handle: Callable[[View, Side, str], Part[None]],
    find: Callable[[View], list[FoundOption]],
) -> Script:
    """Offer `handle` for either side until the players are done. Its third argument keeps each unit's dice apart.

    Those that the position has found come first. If they alone brought the step up, it ends with the last of them.
    """
    before = dict(view.public.last.suffered)
    ends_by_itself = not (asked_for(view, step_id) or step_id in view.public.calls)
    done = Option("done", "Nothing more")
    others = (
        *(Option(side, f"{view.name(side)} {what}") for side in SIDES),
        Option("losses", "Record losses settled at the table"),
    )
    for number in count(1):
        found = {found_option.option.key: found_option for found_option in (find(view) if view.public.position else ())}
        if ends_by_itself and number > 1 and not found:
            break
        due = [key for key, found_option in found.items() if found_option.must]
        offered = [found_option.option for found_option in found.values()]
        options = (*offered, *others) if due else (done, *offered, *others)
        default = due[0] if due else None if number > 1 or found or expects(view, step_id) else "done"
        choice = yield Choice("next", text, options, default, finish="" if due else "done")
        if choice == "done":
            break
        if choice in found:
            yield from found[choice].handle(str(number))
        elif choice == "losses":
            yield from ask_losses(view, "What did each side lose?", expected=True)
        else:
            yield from handle(view, Side(choice), str(number))
    return losses_since(view, before)
