"""All that a RePh leaves the players to do on the map, by hex."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from plcompanion.asl.counters import tally
from plcompanion.battle.position.markers import marker_words
from plcompanion.battle.position.model import Location, Piece, Position
from plcompanion.battle.position.stack_text import piece_name
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.forms.form_table import Column, FormTable

TO_DO = "To do on the map"
_HEX, _WHAT = Column("Hex"), Column("What to do")


def to_do_table(view: View) -> FormTable:
    """It has no rows outside a RePh. Without a position it has only what came out of hiding."""
    before, jobs = view.public.as_play_ended, defaultdict[Location, list[str]](list)
    if before is not None:
        for location, job in chain(
            _hidden_jobs(view), _counter_jobs(view, before), _marker_jobs(before, view.position)
        ):
            jobs[location].append(job)
    rows = [(str(at), capitalised("; ".join(jobs[at])) + ".") for at in sorted(jobs, key=lambda at: at.map_order)]
    if before is not None and view.public.last.has_covers_to_remove:
        rows.insert(0, ("Any", 'Remove every "?", dummies too (2.4).'))
    return FormTable(TO_DO, [_HEX, _WHAT], rows, checklist=True)


def to_do_lines(view: View) -> list[str]:
    lines = [f"• {where}: {what}" for where, what in to_do_table(view).rows]
    return [f"{TO_DO} (the Divider has this too):", *lines] if lines else []


def _counter_jobs(view: View, before: Position) -> Iterator[tuple[Location, str]]:
    """Each is listed in the hex where the counter now stands on the table."""
    now, jobs = view.position.pieces, defaultdict[tuple[Location, str], list[str]](list)

    def name(piece: Piece) -> str:
        return view.catalogue(piece.owner).short(piece.label)

    for old in before.pieces.values():
        if (new := now.get(old.id)) is None:
            jobs[old.location, "remove {}"].append(f"{view.name(old.owner)} {name(old)}")
            continue
        if new.label != old.label:
            jobs[old.location, f"swap {{}} for {name(new)}"].append(name(old))
        if lifted := old.states - new.states:
            jobs[old.location, f"{{}} no longer {', '.join(sorted(lifted))}"].append(name(new))
        if gained := new.states - old.states:
            jobs[old.location, f"mark {{}} {', '.join(sorted(gained))}"].append(name(new))
        if new.location != old.location:
            jobs[old.location, f"move {{}} to {new.location}"].append(name(new))
    for new in now.values():
        if new.id not in before.pieces:
            jobs[new.location, "add {}"].append(f"{view.name(new.owner)} {piece_name(new, view.catalogues)}")
    moves_last = sorted(jobs.items(), key=lambda listed: listed[0][1].startswith("move"))
    return ((at, job.replace("{}", tally(names), 1)) for (at, job), names in moves_last)


def _marker_jobs(before: Position, now: Position) -> Iterator[tuple[Location, str]]:
    old, new = Tally(before.markers), Tally(now.markers)
    for verb, markers in (("remove", old - new), ("add", new - old)):
        names = defaultdict(list)
        for marker in markers.elements():
            names[marker.location].append(marker_words(marker.kind, marker.detail))
        yield from ((at, f"{verb} {tally(words)}") for at, words in names.items())


def _hidden_jobs(view: View) -> Iterator[tuple[Location, str]]:
    for side, placed in view.public.last.accounted.items():
        yield from ((location, f"add {view.name(side)} {words}, out of hiding") for location, words in placed)
