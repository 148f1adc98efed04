"""A map file's `nations` and `new counters`: the catalogues that its units come from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from plcompanion.asl.counters import MMC, Counter
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.vocabulary import NATION_NAMED
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import likely, squeeze
from plcompanion.store.map_files.entries import as_yaml, blaming, stop_at_problems, text_items
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.new_counters import description, read_new_counters
from plcompanion.tabletop.card.values import listed


def read_nations(entry: DocumentEntry) -> dict[str, Nation]:
    """`British`, `[British, Greek]`, or with the counters that each uses: `{Cretan: Allied Minor}`."""
    nations: dict[str, Nation] = {}
    for part in entry.lines():
        for child in part.children() if isinstance(part.node, dict) else [part]:
            for item, text in text_items(child):
                with blaming(item):
                    if child is part:
                        names = listed(text.replace("/", ",").replace("&", ",").replace(" and ", ","))
                        nations |= {_nationality(name): _nation(name) for name in names}
                    else:
                        nations[child.key] = _nation(text)
    return nations


def _find_nation(name: str) -> Nation | None:
    return NATION_NAMED.get(squeeze(name)) or NATION_NAMED.get(squeeze(name).removesuffix("s"))


def _nation(name: str) -> Nation:
    if nation := _find_nation(name):
        return nation
    known = [nation.adjective for nation in Nation]
    otherwise = f"write one of {', '.join(known)}, or say whose counters it uses, as in {{{name}: British}}."
    raise BadInput(f"The app has no {name} counters: {likely(name, known, otherwise)}")


def _nationality(name: str) -> str:
    nation = _nation(name)
    return nation.adjective if squeeze(nation) == squeeze(name).removesuffix("s") else name


def read_described(entry: DocumentEntry) -> tuple[Counter, ...]:
    counters: list[Counter] = []
    for section in entry.children():
        with blaming(section):
            nation = _nation(section.key)
        counters += read_new_counters(section, {nation.adjective: nation})
    stop_at_problems(entry)
    return tuple(counters)


def campaign_catalogues(entry: DocumentEntry, own: CounterCatalogue, described: Iterable[Counter]) -> CounterCatalogue:
    """The campaign's, with those of the described counters that it lacks. `entry` is the side's nations."""
    with blaming(entry):
        if strangers := [
            name for name, nation in read_nations(entry).items() if nation not in own.nationalities.values()
        ]:
            raise BadInput(
                f"In this campaign that side is {' and '.join(own.nationalities)}, not {strangers[0]}: check that "
                "this is the right file, or mend this line."
            )
    lacking = (counter for counter in described if not own.named(counter.name))
    return CounterCatalogue(own.nationalities, (*lacking, *described_in(own)), own.usual)


def described_in(catalogue: CounterCatalogue) -> list[Counter]:
    """Those that a card or a player described."""
    own = (counter for counter in catalogue.counters if squeeze(counter.name) in catalogue.own_names)
    return list(dict.fromkeys(replace(counter, nationality="") for counter in own))


def catalogue_lines(catalogues: Mapping[Side, CounterCatalogue]) -> Iterator[str]:
    yield "nations:"
    for side in filter(catalogues.__contains__, SIDES):
        named = {name: nation.adjective for name, nation in catalogues[side].nationalities.items()}
        (first, nation), *others = named.items()
        yield f"  {side}: {first if first == nation and not others else as_yaml(named)}"
    described = [counter for catalogue in catalogues.values() for counter in described_in(catalogue)]
    if described:
        yield "new counters:"
    for described_nation in dict.fromkeys(counter.nation for counter in described):
        yield f"  {described_nation.adjective}:"
        theirs = {counter.name: _description(counter) for counter in described if counter.nation is described_nation}
        yield from (f"    {as_yaml(name)}: {text}" for name, text in theirs.items())


def _description(counter: Counter) -> str:
    if counter.kind in MMC:  # Only a card can describe one.
        return ", ".join(filter(None, (counter.kind, counter.quality, f"{counter.cvp} CVP")))
    return description(counter)
