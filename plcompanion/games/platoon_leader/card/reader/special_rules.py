"""Special rules and balance provisions: short sentences, each of which is one Term."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, likely, plain
from plcompanion.games.platoon_leader.card.reader.forces import ForcesReader, group_id
from plcompanion.games.platoon_leader.card.reader.timing import Calendar
from plcompanion.games.platoon_leader.card.terms import Provision, Term
from plcompanion.games.platoon_leader.tables.prices import GroupKind, SetUp
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import REMARK, ValueForm, pick, whole

_SET_UPS = {"enter": (SetUp.ENTER,), "set up on map": (SetUp.MAP, SetUp.NEAR), "wait in Reserve": (SetUp.RESERVE,)}
_NO_AREA = {"no_set_up_area": True, "set_ups": (SetUp.ENTER, SetUp.RESERVE)}
_FIRST_SCENARIO = range(1, 2)


def _groups(forces: ForcesReader, text: str) -> tuple[str, ...]:
    """ "I1, I2 and G" is two RGs and every G row. "RGs" is all of them."""
    if fold(text) in ("rgs", "all rgs"):
        return ()
    names = []
    for name in re.split(r" ?, ?(?:and )?| and ", re.sub(r" (rows|rgs)\b", "", fold(text))):
        if found := group_id(name):
            names.append(forces.known(found[0]))
        else:
            kinds = {kind.value: kind.value for kind in GroupKind}
            names.append(pick(name, kinds, "an RG id, or the letter of a kind of RG"))
    return tuple(names)


def _all_but(forces: ForcesReader, text: str) -> dict[str, Any]:
    named = _groups(forces, text)
    others = tuple(id_ for id_, kind in forces.kinds.items() if named and id_ not in named and kind not in named)
    return {"groups": others, "for_sale": not others}


def _set_ups(text: str, *, allowed: bool) -> tuple[SetUp, ...]:
    named = {way for part in fold(text).split(" or ") for way in pick(part, _SET_UPS, "a way to arrive")}
    return tuple(way for ways in _SET_UPS.values() for way in ways if (way in named) is allowed)


def _amount(text: str) -> int:
    return whole(text, 0, 999)


@immutable
class _Wording:
    example: str
    pattern: str
    """A group named rgs is read into the term's `groups`. The last group is what `fields` is given."""
    fields: Callable[[ForcesReader, str], dict[str, Any]]
    grant: bool = False
    """It acts once in each scenario for which it holds, so it must say which."""


def _sets(field: str, parse: Callable[[str], object] = _amount) -> Callable[[ForcesReader, str], dict[str, Any]]:
    return lambda forces, text: {field: parse(text)}


def _drm(name: str) -> _Wording:
    return _Wording(
        f"{name} DRM is -1", rf"{name} drm is (.+)", _sets("drm", lambda text: {name.lower(): whole(text, -9, 9)})
    )


_RGS = r"(?P<rgs>.+?)"
_SAN = partial(whole, lowest=0, highest=7)
WORDINGS = (
    _Wording("entry is the north edge", r"entry is (.+)", _sets("entry", str)),
    _Wording("friendly edge is the north edge", r"friendly edge is (.+)", _sets("edge", str)),
    _Wording("there is no set-up area", r"there is no (set-?up) area", lambda forces, text: dict(_NO_AREA)),
    _Wording("vehicles may use HIP", r"vehicles may use (hip)", _sets("hidden_vehicles", bool)),
    _Wording("add 2x I1, LMG, Trench", r"add (.+)", lambda forces, text: {"ob": forces.given(text)}, grant=True),
    _Wording("gain 20 CP", r"gains? (\S+?) ?cpp?", _sets("extra_cp"), grant=True),
    _Wording("gain 20 FP", r"gains? (\S+?) ?fpp?", _sets("extra_fp"), grant=True),
    _Wording("start with 24 CP", r"starts? with (\S+?) ?cpp?", _sets("starting_cp"), grant=True),
    _Wording("may take 10 CP once", r"may take (\S+?) ?cpp? once", _sets("optional_cp")),
    _Wording("FP cannot be spent", r"(fpp?) cannot be spent", _sets("fp_frozen", bool)),
    _Wording("bought FP cannot be spent", r"bought (fpp?) cannot be spent", _sets("bought_fp_frozen", bool)),
    _Wording("SAN is at least 4", r"san is at least (.+)", _sets("san_floor", _SAN)),
    _Wording("SAN is 5", r"san is (.+)", _sets("san", _SAN), grant=True),
    _Wording("ELR is 3", r"elr is (.+)", _sets("elr", lambda text: whole(text, 0, 5)), grant=True),
    *map(_drm, ("leader", "promotion", "OBA", "CP")),
    _Wording("only I and M1 can be bought", r"only (.+) can be bought", _all_but),
    _Wording("A1 cannot be bought", rf"{_RGS} (cannot) be bought", _sets("for_sale", lambda text: False)),
    _Wording("A1 costs 2 more", rf"{_RGS} costs? (\S+)(?: cpp?)? more", _sets("extra_cost")),
    _Wording("A1 costs 2 less", rf"{_RGS} costs? (\S+)(?: cpp?)? less", _sets("extra_cost", lambda n: -_amount(n))),
    _Wording("A1 costs 3", rf"{_RGS} costs? (\S+)(?: cpp?)?", _sets("cost", lambda text: whole(text, 1, 999))),
    _Wording("RGs pay 2 to set up on map", rf"{_RGS} pays? (\S+) to set up on map", _sets("map_surcharge")),
    _Wording("RGs pay 0 more near the enemy", rf"{_RGS} pays? (\S+) more near the enemy", _sets("near_surcharge")),
    _Wording("A1 is limited to 1 a scenario", rf"{_RGS} (?:is|are) limited to (\S+) a scenario", _sets("scenario_max")),
    _Wording("A1 is limited to 4 in all", rf"{_RGS} (?:is|are) limited to (\S+) in all", _sets("cg_max")),
    _Wording("A1 enters by the south edge", rf"{_RGS} enters? by (.+)", _sets("enters_by", str)),
    _Wording("RGs must enter", rf"{_RGS} must (.+)", _sets("set_ups", partial(_set_ups, allowed=True))),
    _Wording("RGs cannot set up on map", rf"{_RGS} cannot (.+)", _sets("set_ups", partial(_set_ups, allowed=False))),
)


@immutable
class SpecialRules:
    forces: ForcesReader
    calendar: Calendar

    def read(self, section: DocumentEntry) -> tuple[Term, ...]:
        return tuple(term for rule in section.children() for term in self._terms(rule, "rule", initial=False))

    def balance(self, section: DocumentEntry, *, initial: bool) -> list[Provision]:
        what = "initial balance" if initial else "CG balance"
        if isinstance(section.node, dict):
            return [
                Provision(initial, rule.key, self._terms(rule, what, initial=initial)) for rule in section.children()
            ]
        texts = [line.figure(f"{self.forces.name} {what}", REMARK) for line in section.lines()]
        return [Provision(initial, text) for text in texts if text]

    def _terms(self, rule: DocumentEntry, what: str, *, initial: bool) -> tuple[Term, ...]:
        form = ValueForm(partial(self._term, rule.key, initial), None, lambda rng: "in scenario 1, gain 0 CP")
        source = re.search(r"\(([^()]{1,12})\)\.?$", rule.key)
        label = f"{self.forces.name} {what}" + (f", {source[1]}" if source and what == "rule" else "")
        return tuple(filter(None, (line.figure(label, form) for line in rule.lines())))

    def _term(self, reason: str, initial: bool, sentence: str) -> Term | None:
        when, effect = self.calendar.opening(sentence)
        effect = effect.rstrip(". ")
        for wording in WORDINGS:
            if found := re.fullmatch(wording.pattern, plain(effect), re.IGNORECASE):
                break
        else:
            examples = (wording.example for wording in WORDINGS)
            hint = likely(effect, examples, "write a sentence like 'in scenario 1, A1 cannot be bought'.")
            raise BadInput(f"{effect!r} is not a rule that the app knows: {hint}")
        start, end = found.span(found.re.groups)  # The last group, cut from the sentence as it was written.
        fields = wording.fields(self.forces, effect[start:end])
        if "rgs" in found.groupdict():
            fields["groups"] = _groups(self.forces, found["rgs"])
        if when.scenarios is None and (initial or "starting_cp" in fields):
            when = replace(when, scenarios=_FIRST_SCENARIO)
        if when.scenarios is None and wording.grant:
            raise BadInput(f"{effect!r} does not say when: begin with 'in scenario 1,' or 'in every scenario,'.")
        if "starting_cp" in fields and when.scenarios != _FIRST_SCENARIO:
            raise BadInput("A side starts in scenario 1: for a later one write 'gain 5 CP'.")
        return Term(reason, when, **fields)
