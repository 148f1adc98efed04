"""Puts keys in place of wording, in the facts and answers of format 1."""

import re
from collections.abc import Mapping
from typing import Any

from plcompanion.store.format_1 import keys

Record = dict[str, Any]

_BY_FIELD: dict[str, Mapping[str, str]] = {
    "mark": keys.MARKS,
    "marks": keys.MARKS,
    "box": keys.BOXES,
    "status": keys.STATUSES,
    "option": keys.MODULE_OPTIONS,
    "incident": keys.INCIDENTS,
    "topics": keys.TOPICS,
    "kind": keys.HIDDEN_KINDS,
    "nation": keys.NATIONS,
}


def keyed_fact(name: str, old: Record) -> Record:
    fact = _keyed_fields(old)
    if "made_for" in fact and name != "RollsWithdrawn":
        fact["made_for"] = ["/".join(_keyed(name.split("/"), keys.OBSTACLES)) for name in fact["made_for"]]
    match name:
        case "ConditionsSet":
            fact["conditions"] = {key.lower(): value for key, value in old["conditions"].items()}
        case "OptionReturned":
            fact["extra"] = _keyed_fields(old["extra"])
        case "CounterDescribed":
            fact["counter"] = _keyed_fields(old["counter"])
        case "Acquired":
            fact["may_hide"] = old["where"].endswith("may use HIP")
        case "Fortified":
            built = old["built"]
            design = built["name"].removesuffix(" pillbox") if built["work"] == "Pillbox" else ""
            item = built["work"] and keys.FORTIFICATIONS[built["work"]]
            fact["built"] = {"name": built["name"], "item": item, "price": built["price"], "design": design}
        case "DiceSeen":
            fact["stake"] = {"keys": _purchases(old["stake"]), "words": old["stake"]} if old["stake"] else None
        case "Rolled" | "RollReviewed" if old.get("revisable_in", True):
            reading = old["reading"]
            fact["result"] = keys.ELR_CHANGES[reading] if reading in keys.ELR_CHANGES else int(reading.split()[0])
            for drm in fact.keys() & {"modifiers", "struck"}:
                fact[drm] = [modifier | {"key": _drm_key(modifier["reason"])} for modifier in old[drm]]
    return fact


def _keyed_fields(record: Record) -> Record:
    return {name: _keyed(value, _BY_FIELD[name]) if name in _BY_FIELD else value for name, value in record.items()}


def _keyed(value: Any, known: Mapping[str, str]) -> Any:
    return [_keyed(item, known) for item in value] if isinstance(value, list) else known.get(value, value)


def _drm_key(reason: str) -> str:
    return next(key for pattern, key in keys.DRM.items() if re.fullmatch(pattern, reason))


def _purchases(stake: str) -> list[str]:
    """From a list such as "2x I2 on map, O1 + Pre-Registered hex"."""
    purchases = []
    for listed in stake.split(", ") if stake != "nothing" else ():
        found = re.fullmatch(r"(?:(\d+)x )?(\S+) ?(.*)", listed)
        if found is None:
            raise ValueError("This is not a list of purchases.")
        terms = filter(None, map(str.strip, found[3].split("+")))
        purchase = " ".join((found[2], *sorted((keys.SET_UPS | keys.MODULE_OPTIONS)[term] for term in terms)))
        purchases += [purchase] * int(found[1] or 1)
    return sorted(purchases)


def keyed_answer(question: str, answer: Any, *, one_trap_level: bool) -> Any:
    """`one_trap_level` is the house rule by which the first Booby Traps are Level A."""
    if question == "topics":
        return _keyed(answer, keys.TOPICS)
    if question == "order":
        return answer | {"ware": _shop_id(answer["ware"])}
    if not isinstance(answer, dict):
        return answer
    traps = ("none", "A") if one_trap_level else ("none", "C", "B", "A")
    picks = keys.PICKS | {"traps": {level: str(bought) for bought, level in enumerate(traps)}}
    fields: dict[str, str] = {keys.FIELDS.get(field) or field: text for field, text in answer.items()}
    return {field: picks.get(field, {}).get(text, text) for field, text in fields.items()}


def _shop_id(ware: str) -> str:
    module, slash, option = ware.partition("/")
    if slash:
        return f"{module}/{keys.MODULE_OPTIONS[option]}"
    return keys.FORTIFICATIONS.get(ware, ware.removesuffix(" pillbox"))
