"""Cemetery Hill on one board, just after its first scenario, with a position typed in.

The Allies hold 2E5 and have the left edge; the Germans hold 2R5 and 2X5 and have the right.
"""

from plcompanion.battle.position.text import stack_lines
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def after_play(allied="", german="", neither="", *, card="cemetery-hill", mapped=True, control=None, losses=None):
    """It is left at the list of what there is to deal with."""
    players = Players(card)
    if mapped:
        players.do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
        players.do("mark-control", control or {ALLIED: "2E5", AXIS: "2R5, 2X5"})
    players.answer("2.2", losses or {})
    return retype(players, allied, german, neither)


def in_battle(allied="", german="", neither="", *, card="cemetery-hill"):
    return retype(Players(card).to("battle"), allied, german, neither)


def tally(players, side, text):
    return players.say(side).say({"loss": text})


def retype(players, allied="", german="", neither=""):
    text = "\n".join(("allied", allied, "axis", german, "neither", neither)).replace(" / ", "\n")
    return players.say({"stacks": text}) if players.step == "position" else players.do("take-down", {"stacks": text})


def as_found(players):
    """Accept the ticks, without being walked through."""
    return players.say([key for key in players.question.ticked if key != "walk"])


def labels(players):
    return [option.label for option in players.question.options]


def key_of(players, words):
    return next(option.key for option in players.question.options if words in f"{option.label} {option.note}")


def pick(players, words):
    return players.say(key_of(players, words))


def tick(players, *words):
    return players.say([key_of(players, each) for each in words])


def accept(players):
    return players.say(players.question.ticked)


def stacks(players, side):
    view = players.campaign.public_view
    return " / ".join(f"{place}: {words}" for place, words in stack_lines(view.public.position, side, view.catalogues))


def all_but(question, hexes):
    """Of the list of hidden records, those that are in none of these hexes."""
    lines = (option for option in question.options if option.key in question.further)
    return [option.key for option in lines if option.label.partition(":")[0] not in hexes]
