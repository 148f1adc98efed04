"""Sentences that change the printed terrain, such as a card's special rules and overlays."""

import re
from enum import Enum, auto
from functools import lru_cache

from plcompanion.asl.map.lists import quoted
from plcompanion.asl.terrain.kinds import TerrainKind, find_kind, kind_named
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import plain, squeeze


class Effect(Enum):
    REPLACES = auto()
    ADDS = auto()
    REMOVES = auto()
    COUNTS_AS_WOODS = auto()
    MAKES_STRATEGIC = auto()
    STRIKES = auto()
    FREEZES_RIVERS = auto()
    FLOODS_ISLANDS = auto()
    FORDS_STREAMS = auto()


@immutable
class TerrainChange:
    effect: Effect
    where: str = ""
    """An area. Empty for the whole map."""
    of: TerrainKind | None = None
    """The terrain that it is said of, as in "grain is brush"."""
    kinds: tuple[TerrainKind, ...] = ()
    level: int | None = None
    of_level: int | None = None
    """The level that it is said of, as in "level 2 is level 1"."""


_WHOLE_SENTENCES = {
    "riversarefrozen": Effect.FREEZES_RIVERS,
    "theriverisfrozen": Effect.FREEZES_RIVERS,
    "islandsdonotexist": Effect.FLOODS_ISLANDS,
    "roadscrossstreamsbyfords": Effect.FORDS_STREAMS,
}
_SENTENCE = re.compile(
    r"(?:all )?(?P<subject>.+?)(?: ?[:=] ?| (?=do|count)| (?:is|are) | (?P<adds>has|have) )(?P<said>.+)", re.IGNORECASE
)
_KIND_SOMEWHERE = re.compile(r"(?:the )?(?P<kind>[a-z ]+?)(?: (?:on|in) (?P<where>.+))?", re.IGNORECASE)
_LEVEL_FOR_LEVEL = re.compile(
    r"(?:all )?level (?P<old>-?[0-9])(?: hexes)?(?: (?:on|in) (?P<where>.+))? (?:is|are) level (?P<new>-?[0-9])",
    re.IGNORECASE,
)
_STRATEGIC = re.compile(r"(?:counts? as )?(?P<no>not |no longer )?strategic(?: terrain)?")
_LEVEL = re.compile(r"(?:at |on )?(?:level|lvl) ?(-?[0-9])\b")
_NEXT_SENTENCE = re.compile(r"[;\n]|\.(?: |$)|(?<=[a-z]{3}), (?=[0-9])")


def sentences_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(sentence.split()) for sentence in _NEXT_SENTENCE.split(plain(text)))))


@lru_cache(maxsize=1024)
def read_change(sentence: str) -> TerrainChange:
    """It checks all but the hexes."""
    if effect := _WHOLE_SENTENCES.get(squeeze(sentence)):
        return TerrainChange(effect)
    if levels := _LEVEL_FOR_LEVEL.fullmatch(sentence):
        return TerrainChange(Effect.ADDS, levels["where"] or "", level=int(levels["new"]), of_level=int(levels["old"]))
    if not (found := _SENTENCE.fullmatch(sentence)):
        raise BadInput(f"{quoted(sentence)} changes no terrain: write it like 11F4 is graveyard, or grain is brush.")
    subject, said = _KIND_SOMEWHERE.fullmatch(found["subject"]), found["said"].lower()
    of = find_kind(subject["kind"]) if subject else None
    where = (subject["where"] or "") if subject and of else found["subject"]
    if strategic := _STRATEGIC.fullmatch(said):
        return TerrainChange(Effect.STRIKES if strategic["no"] else Effect.MAKES_STRATEGIC, where, of)
    if of and re.fullmatch("do(es)? ?n[o']t exist", said):
        return TerrainChange(Effect.REMOVES, where, kinds=(of,))
    if re.fullmatch("counts? as woods", said):
        return TerrainChange(Effect.COUNTS_AS_WOODS, where, of)
    if lacks := re.fullmatch("not? (.+)", said):
        return TerrainChange(Effect.REMOVES, where, of, _kinds(lacks[1]))
    level = _LEVEL.search(said)
    kinds = _kinds(_LEVEL.sub("", said))
    if not (kinds or level):
        raise BadInput(f"{quoted(sentence)} names no terrain: write it like 11F4 is graveyard.")
    effect = Effect.ADDS if found["adds"] or not kinds else Effect.REPLACES
    return TerrainChange(effect, where, of, kinds, int(level[1]) if level else None)


def _kinds(text: str) -> tuple[TerrainKind, ...]:
    items = re.split(r",|/|&|\b(?:and|with)\b", re.sub(r"\b(?:an?|now|stone|wooden|hex(?:es)?)\b", "", text))
    return tuple(kind_named(item.strip()) for item in items if item.strip())
