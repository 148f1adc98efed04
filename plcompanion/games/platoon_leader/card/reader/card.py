"""The card as a whole: what belongs to neither side."""

from dataclasses import replace

from plcompanion.asl.map.shapes import board_name
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold
from plcompanion.games.platoon_leader.card.model import Card, Climate, Event
from plcompanion.games.platoon_leader.card.reader.scenarios import TURNS, lacks_fixed_cp, read_scenarios
from plcompanion.games.platoon_leader.card.reader.sides import read_side, read_side_names
from plcompanion.games.platoon_leader.card.reader.terrain_changes import read_terrain_changes
from plcompanion.games.platoon_leader.card.reader.timing import Calendar
from plcompanion.games.platoon_leader.card.reader.victory import read_victory
from plcompanion.games.platoon_leader.card.terms import SHOWN_WITH, STEP_NUMBERS, Reminder
from plcompanion.games.platoon_leader.card.terrain import ARCTIC_WEATHER_DRM, Feature, Terrain, TerrainType
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.values import (
    CARD_ID,
    DRM,
    LIST,
    REMARK,
    TEXT,
    TITLE,
    YES_OR_NO,
    ValueForm,
    listed,
    pick,
)

_KEYS = (
    *("id", "title", "game", "variant", "boards", "turns", "scenarios", "victory", "weather", "disease", "no quarter"),
    *("terrain", "terrain changes", "allied", "axis", "events", "reminders", "doubts"),
)
_STEPS = (*STEP_NUMBERS, *SHOWN_WITH, "battle", "victory", "terrain")
_BOARDS: ValueForm[tuple[str, ...]] = ValueForm(lambda text: tuple(map(board_name, listed(text))), ())


def read_card(reading: Reading) -> Card:
    """Only sound if the reading ends with no problem and no missing figure."""
    card = DocumentEntry(reading, reading.document.root)
    if card["game"].node is None and card["scenarios"].node is None:
        card.complain("This has no scenarios. If it is not a campaign, say what it is, with a line like 'game: ASL'.")
    card.allow(*_KEYS)
    names = _names(card)
    turns = card["turns"].figure("Turn track", TURNS)
    rows = read_scenarios(card["scenarios"], names)
    events = tuple(Event(fold(entry.key), entry.value(TEXT)) for entry in card["events"].children())
    calendar = Calendar(len(rows), {event.id: event.id for event in events})
    boards = card["boards"].value(LIST if reading.saved else _BOARDS, "")
    terrain = card["terrain"].value(ValueForm(_terrain, Terrain()), "")
    terrain = replace(terrain, changes=read_terrain_changes(card["terrain changes"], boards))
    victory = read_victory(card["victory"], names, calendar)
    sides = {side: read_side(card[side], calendar) for side in SIDES if isinstance(card[side].node, dict)}
    for side, part in sides.items():
        if part.intensity is None and (lacking := lacks_fixed_cp(rows, side)):
            message = f"{part.name} CP are fixed, but scenario {lacking[0]} has none: add '| CP 30/10' to its row."
            card[side]["intensity"].complain(message)
    return Card(
        id=card["id"].value(CARD_ID),
        title=card["title"].value(TITLE),
        variant=card["variant"].value(REMARK, ""),
        sides=sides,
        scenarios=rows,
        turns=turns,
        victory=victory,
        reminders=_reminders(card["reminders"], calendar),
        events=events,
        climate=_climate(card["weather"], terrain),
        disease=card["disease"].value(YES_OR_NO, "no"),
        no_quarter=card["no quarter"].value(YES_OR_NO, "yes" if terrain.type is TerrainType.PTO else "no"),  # CG17
        terrain=terrain,
        boards=boards,
        doubts=(*(line.value(TEXT) for line in card["doubts"].lines()), *reading.doubts),
    )


def _names(card: DocumentEntry) -> dict[str, Side]:
    """Every word that names a side."""
    names = {side.title(): side for side in SIDES}
    for side in SIDES:
        if not isinstance(card[side].node, dict):
            card[side].complain(f"The {side} side is not given: add '{side}:' with its name, ELR and so on below it.")
            continue
        for name in read_side_names(card[side]):
            if name != "?" and any(fold(name) == fold(other) for other in names if names[other] is not side):
                card[side]["name"].complain(f"{name!r} names both sides: rename one.")
            names[name] = side
    return names


def _terrain(text: str) -> Terrain:
    if not (items := listed(text)):
        return Terrain()
    kind = pick(items[0], {terrain_type.value: terrain_type for terrain_type in TerrainType}, "a Terrain Type of CG6a")
    features = {feature.value: feature for feature in Feature}
    return Terrain(kind, frozenset(pick(item, features, "a feature that the app knows") for item in items[1:]))


def _climate(section: DocumentEntry, terrain: Terrain) -> Climate:
    section.allow("DRM", "ignore", "always")
    ignored, always = (tuple(map(str.title, section[key].value(LIST, ""))) for key in ("ignore", "always"))
    drm = ARCTIC_WEATHER_DRM if terrain.type is TerrainType.ARCTIC else 0
    return Climate(section["DRM"].figure("Weather DRM", DRM, str(drm)) if section.node else drm, ignored, always)


def _reminders(section: DocumentEntry, calendar: Calendar) -> tuple[Reminder, ...]:
    reminders = []
    for entry in section.children():
        step, _, timing = fold(entry.key).removeprefix("step ").partition(",")
        texts = [line.value(TEXT) for line in entry.lines()]
        step = step.strip()
        if step not in _STEPS:
            entry.complain(
                f"There is no step {step!r}: write one from 2.2 to 3.20, 'terrain' or 'battle', then ', in scenario 1'."
            )
        with entry.checking():
            when = calendar.when(timing)
            reminders += [Reminder(step, text, when) for text in texts]
    return tuple(reminders)
