"""Each player names a side at the same time, and they bid if both want the same (WG200.6)."""

from collections.abc import Callable, Mapping

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold
from plcompanion.engine.basics.text import NAME_LENGTH, counted
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, number, pick, required
from plcompanion.engine.steps.derived import commitment_to
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.single_scenario.facts import Granted, SidesAssigned, SidesWanted
from plcompanion.games.single_scenario.view import ScenarioView

_HIGHEST_BID, _SHORTEST_WORD = 99, 6
_SQUAD = "more squad"


@immutable
class UnsavedForm(Form):
    """The journal is public, so it holds only what `kept` makes of the answer."""

    kept: Callable[[Values], str] = str

    def read(self, answer: Mapping[str, str]) -> Values:
        return {"kept": self.kept(super().read(answer))}

    def saved(self, answer: Mapping[str, str]) -> dict[str, str]:
        return dict(self.read(answer))

    def reread(self, answer: Mapping[str, str]) -> Values:
        return answer


def _is_wanted(view: ScenarioView) -> bool:
    return view.scenario == 1 and bool(view.chooses_sides)


@Step.of("sides", "Choosing sides", applies=_is_wanted)
def choose_sides(view: ScenarioView) -> Script:
    """Neither player learns the other's choice until both have chosen. If they want the same side, the lower seed bids
    first. A bid is how many squads of its commonest type the other side adds to its force at the start. Bids rise
    until one player accepts that side (WG200.6).
    """

    def player(key: str, label: str, side: Side, hint: str = "") -> Field:
        name = view.agreement.players.get(side, "")
        return required(key, label, "Give a name.", default=name, longest=NAME_LENGTH, hint=hint)

    def differ(values: Values) -> str:
        if fold(values["first"]) == fold(values["second"]):
            raise BadField("second", "The two players need different names.")
        return ""

    fields = (
        player("first", "Lower seed", Side.ALLIED, "A name. This player bids first, if it comes to that."),
        player("second", "Higher seed", Side.AXIS),
        pick("apart", "You are at", {"one laptop": False, "two computers": True}),
    )
    values = yield Form("players", "Who is playing?", fields, "Go on", differ)
    players = values["first"], values["second"]
    wanted = yield from (_choose_apart if values["apart"] else _choose_together)(view, players)
    yield SidesWanted(
        " ".join(f"{who} wants the {view.name(side)} side." for who, side in zip(players, wanted, strict=True))
    )
    if wanted[0] is wanted[1]:
        yield from _bid(view, players, wanted[0])
    else:
        yield SidesAssigned(dict(zip(wanted, players, strict=True)))
    return ""


def _choose_together(view: ScenarioView, players: tuple[str, str]) -> Part[tuple[Side, Side]]:
    """One key each, so that not even the length of what is typed shows."""
    keys = f"1 for {view.name(Side.ALLIED)} or 2 for {view.name(Side.AXIS)}"

    def side(text: str) -> Side:
        if text not in ("1", "2"):
            raise BadInput(f"Type just one key: {keys}.")
        return SIDES[int(text) - 1]

    fields = tuple(Field(f"wants {at}", player, side, Typing.SECRET) for at, player in enumerate(players))
    values = yield Form("wants", f"In turn, while the other looks away, type {keys}.", fields, "Show both")
    return values["wants 0"], values["wants 1"]


def _choose_apart(view: ScenarioView, players: tuple[str, str]) -> Part[tuple[Side, Side]]:
    """The first choice is sealed with a word, so the second can be made in the open."""
    first, second = players

    def long_enough(text: str) -> str:
        if len(text) < _SHORTEST_WORD:
            raise BadInput(f"The word needs {_SHORTEST_WORD} characters or more.")
        return text

    def sealed_with(values: Values) -> str:
        if values["word"] != values["again"]:
            raise BadField("again", "The two differ.")
        return commitment_to(values["side"], values["word"])

    word = Field("word", "Secret word", long_enough, Typing.SECRET, hint="One that your opponent would not guess.")
    side = pick("side", "Side", {view.name(choice): choice for choice in SIDES})
    fields = side, word, Field("again", "Again", typing=Typing.SECRET)
    digest = (yield UnsavedForm("seal", f"For {first} alone: choose a side.", fields, "Seal", kept=sealed_with))["kept"]
    yield SidesWanted(f"{first} has sealed a choice.")

    text = f"For {second}: choose a side. If you are {first}, press s and send your opponent a copy."
    other = Side((yield Choice("open", text, tuple(Option(choice, view.name(choice)) for choice in SIDES), None)))
    yield SidesWanted(f"{second} has chosen the {view.name(other)} side.")

    def opened(values: Values) -> str:
        if sealed := next((choice for choice in SIDES if commitment_to(choice, values["word"]) == digest), None):
            return sealed
        raise BadField("word", "That is not the word that sealed the choice.")

    text = f"For {first}: your word shows your choice. If you are {second}, press Esc and send your opponent a copy."
    return Side((yield UnsavedForm("show", text, (word,), "Show", kept=opened))["kept"]), other


def _bid(view: ScenarioView, players: tuple[str, str], wanted: Side) -> Part[None]:
    (bidder, other), lowest = players, 0
    while True:
        text = f"{bidder}: to have the {view.name(wanted)} side, how many squads will you add to the other?"
        bid = (yield Form(f"bid {lowest}", text, (number("bid", "Squads", lowest, lowest, _HIGHEST_BID),), "Bid"))[
            "bid"
        ]
        options = (
            Option("accept", f"Take the {view.name(wanted.enemy)} side"),
            *([Option("raise", "Bid higher")] if bid < _HIGHEST_BID else []),
        )
        text = f"{bidder} bids {counted(bid, 'squad')}. What does {other} do?"
        if (yield Choice(f"reply {bid}", text, options, None)) == "accept":
            break
        bidder, other, lowest = other, bidder, bid + 1
    yield SidesAssigned({wanted: bidder, wanted.enemy: other})
    if bid:
        yield Granted(wanted.enemy, bid, _SQUAD)
