"""A salted hash tree of a fixed depth. Its root is the seal, and the path from one leaf proves that leaf.

Leaves lie at random places, and an empty branch is a random hash, so a path tells nothing of the other leaves: not even
how many there are.
"""

import json
from itertools import count

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.steps.derived import commitment_to, keyed_digest
from plcompanion.tabletop.state.seals import Claim, OwnSeal

_DEPTH = 12
_PLACES = 2**_DEPTH
_HEX_DIGITS = 40


@immutable
class TreePath:
    salt: str
    place: int
    siblings: tuple[str, ...]
    """From the leaf upwards."""

    def root_for(self, side: Side, claim: Claim) -> str:
        node = _leaf(side, claim, self.salt)
        for height, sibling in enumerate(self.siblings):
            node = _branch(sibling, node) if self.place >> height & 1 else _branch(node, sibling)
        return node


class SealTree:
    def __init__(self, side: Side, seal: OwnSeal) -> None:
        if len(seal.claims) > _PLACES:
            raise BadInput(f"A seal holds at most {_PLACES} records.")
        self._salt = seal.salt
        self._places: dict[int, int] = {}
        leaves: dict[int, str] = {}
        for number, claim in sorted(seal.claims.items()):
            places = (int(self._random(f"place {number} {attempt}"), 16) % _PLACES for attempt in count())
            place = self._places[number] = next(place for place in places if place not in leaves)
            leaves[place] = _leaf(side, claim, self._random(f"salt {number}"))
        self._levels = [leaves]
        for height in range(_DEPTH):
            parents = {place // 2 for place in self._levels[height]}
            self._levels.append(
                {at: _branch(self._node(height, 2 * at), self._node(height, 2 * at + 1)) for at in parents}
            )

    @property
    def root(self) -> str:
        return self._node(_DEPTH, 0)

    def path_of(self, number: int) -> TreePath:
        place = self._places[number]
        siblings = tuple(self._node(height, (place >> height) ^ 1) for height in range(_DEPTH))
        return TreePath(self._random(f"salt {number}"), place, siblings)

    def _node(self, height: int, place: int) -> str:
        return self._levels[height].get(place) or self._random(f"empty {height} {place}")

    def _random(self, name: str) -> str:
        return commitment_to(name, self._salt)[:_HEX_DIGITS]


def _leaf(side: Side, claim: Claim, salt: str) -> str:
    return commitment_to(json.dumps([side, claim.text, claim.remark]), salt)[:_HEX_DIGITS]


def _branch(left: str, right: str) -> str:
    return keyed_digest(b"", f"branch {left} {right}").hex()[:_HEX_DIGITS]
