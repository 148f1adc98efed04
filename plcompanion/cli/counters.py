"""`counters`."""

from collections import Counter as Tally

import click

from plcompanion.asl.counters import State, tally
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.asl.reader.losses import Change, read_losses
from plcompanion.asl.reader.vocabulary import NATION_NAMED
from plcompanion.cli.printing.output import print_json, print_line, print_rows
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import squeeze
from plcompanion.engine.basics.text import clean_list, either
from plcompanion.tabletop.own_figures.counters import own_counters, own_counters_file

_LONGEST_LIST = 20_000


def show_counters(text: str, nation_name: str, *, as_json: bool) -> None:
    nation = _nation(nation_name)
    try:
        read = read_losses(
            CounterCatalogue({nation.adjective: nation}, own_counters()), clean_list(text, _LONGEST_LIST)
        )
    except Unclear as unclear:
        if unclear.unknown and not unclear.rewordings:
            where = f"when a campaign asks for counters, or in {own_counters_file()}"
            raise BadInput(f"{str(unclear).rstrip('.')}: if it is a weapon or vehicle, describe it {where}.") from None
        raise
    counts = Tally((*read.counters, *read.nameless, *(counter.given(State.CAPTURED) for counter in read.captured)))
    changes = Tally(read.changes)
    if as_json:
        listed = [
            {"name": counter.name, "count": count, "cvp": counter.cvp_now}
            | ({"states": sorted(counter.states)} if counter.states else {})
            for counter, count in counts.items()
        ]
        listed += [
            {"name": f"{change.before.name} to {tally(new.name for new in change.after)}", "count": count}
            | {"cvp": change.cvp}
            | ({"states": sorted(change.after[0].states)} if change.after[0].states else {})
            for change, count in changes.items()
        ]
        print_json({"counters": listed, "cvp": read.cvp})
        return
    rows = [
        (count, counter.with_states(counter.name), count * counter.cvp_now, counter.doubt)
        for counter, count in counts.items()
    ]
    rows += [(count, _change_words(change), count * change.cvp, "") for change, count in changes.items()]
    if rows:
        figure = [("", "given as a figure", read.total, "")] if read.total else []
        print_rows([("Count", "Counter", "CVP", ""), *rows, *figure], "><><", headed=True)
    print_line(f"{read.cvp} CVP in all.")


def _change_words(change: Change) -> str:
    return f"{change.before.name} to {tally(new.with_states(new.name) for new in change.after)}"


def _nation(name: str) -> Nation:
    if (nation := NATION_NAMED.get(squeeze(name))) is None:
        raise click.UsageError(f"The app has no counters for {name!r}: use {either(list(Nation))}.")
    return nation
