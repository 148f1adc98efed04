"""The form on which players describe a weapon or vehicle that the app lacks."""

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.equipment import SMALL_GUN_RANGE, equipment, is_landing_craft
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import plain, squeeze
from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.questions.forms import Field, Form, Values, number, pick
from plcompanion.tabletop.card.new_counters import check_name, described

SORTS = {
    "AFV": "an AFV or armed vehicle",
    "vehicle": "an unarmed vehicle",
    "landing craft": "a landing craft",
    "Gun": "a Gun",
    "SW": "a SW",
}
_CVP_HINT = "1, plus 1 for a working MA, 1 for each 5 or part of 5 of its best AF, and 2 for its crew (A26.212)."


def sort_of(counter: Counter) -> str:
    sorts = {Kind.AFV: "AFV", Kind.GUN: "Gun", Kind.SW: "SW"}
    return "landing craft" if is_landing_craft(counter) else sorts.get(counter.kind, "vehicle")


def description_form(catalogue: CounterCatalogue, sort: str, name: str, old: Counter | None = None) -> Form:
    def checked(text: str) -> str:
        name = check_name(" ".join(plain(text).replace('"', "").split()), catalogue.nationalities.values())
        if name.isdigit():
            raise BadInput("A bare figure would be read as CVP: add its type, as in 75L AT.")
        if any(
            squeeze(name) == squeeze(known)
            for nation in catalogue.nationalities.values()
            for known in equipment(nation)
        ):
            raise BadInput(f"The app has a {name} already: give this one another name.")
        return name

    fields = [Field("name", "Name", checked, default=name, longest=NAME_LENGTH, hint="As you would like to read it.")]
    if len(nations := catalogue.nationalities) > 1:
        fields.append(pick("nation", "Whose", nations, old.nation if old else ...))
    if sort == "SW":
        fields.append(number("pp", "PP", old.portage if old else "", 0, 9))
    elif sort == "Gun":
        sizes = {"small": "small Gun", "average or large": "Gun"}
        size = "small Gun" if old and old.range == SMALL_GUN_RANGE else "Gun"
        fields.append(pick("sort", "Target size", sizes, size, hint="A small Gun redeploys 3 hexes, and others 2."))
    else:
        usual = 1 if sort == "vehicle" else ""
        hint = _CVP_HINT if sort == "AFV" else "With any crew."
        fields.append(number("cvp", "CVP", old.cvp if old else usual, 0, 99, hint=hint))
        fields.append(number("mp", "MP", old.mp if old else "", 0, 99))
    return Form("description", f"Describe {SORTS[sort]} once, and the app keeps it.", tuple(fields), "Keep")


def described_counter(catalogue: CounterCatalogue, sort: str, values: Values) -> Counter:
    figures = (f"{values[unit]} {unit}" for unit in ("cvp", "mp", "pp") if unit in values)
    nation = values.get("nation", next(iter(catalogue.nationalities.values())))
    return described(values["name"], {nation.adjective: nation}, ", ".join((values.get("sort", sort), *figures)))
