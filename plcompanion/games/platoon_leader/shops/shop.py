"""A shop: the RGs of 3.8 or the fortifications of 3.13. Each purchase or return is one answer."""

from collections.abc import Callable, Mapping
from dataclasses import field
from functools import cached_property
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.codec import adapter
from plcompanion.engine.questions.base import Question
from plcompanion.games.platoon_leader.tables.prices import SetUp

MOST_AT_ONCE = 99


@immutable
class ShopItem:
    id: str
    code: str
    """What finds it when typed: an RG's id."""
    name: str
    prices: Mapping[SetUp, int]
    """Every set-up that has a price, allowed or not, since a refusal can be overruled."""
    detail: str = ""
    barred: Mapping[SetUp, str] = field(default_factory=dict)
    """Why a set-up is not for sale."""
    held: int = 0
    """How many were bought in this sitting, and so can be returned."""
    limits: tuple[tuple[int, str], ...] = ()
    """How many more each maximum allows, and the sentence for passing it."""
    keep: str = ""
    """Why not all of them can be returned."""
    doubt: str = ""
    asks: bool = False
    """It leads to a form, and has no price until that is filled in."""
    spare: int = 0
    """How many can be returned before `keep` applies."""
    contents: str = ""
    """Of an RG. Its `detail` begins with them."""

    @property
    def offered(self) -> dict[SetUp, int]:
        return {set_up: price for set_up, price in self.prices.items() if set_up not in self.barred}

    def bar(self, set_up: SetUp, count: int = 1) -> str:
        """Why the card or the rules forbid buying it, whatever is in the purse."""
        return self.barred.get(set_up) or next((sentence for left, sentence in self.limits if count > left), "")


@immutable
class Order:
    ware: str = ""
    """Empty to finish shopping."""
    set_up: SetUp = SetUp.BUY
    count: int = 1
    """Below zero for a return."""


@immutable
class Shop(Question):
    currency: str
    purse: int
    rule: str
    ids: tuple[str, ...]
    find: Callable[[str], ShopItem]
    """Wares are priced one at a time, so that an answer need not price the whole card."""

    answer_type = Order

    @cached_property
    def wares(self) -> tuple[ShopItem, ...]:
        return tuple(map(self.find, self.ids))

    def read(self, answer: Order) -> Order:
        if not answer.ware:
            return answer
        if answer.ware not in self.ids:
            raise BadInput(f"There is no {answer.ware} on this card ({self.rule}).")
        ware = self.find(answer.ware)
        if not 1 <= abs(answer.count) <= MOST_AT_ONCE:
            raise BadInput(f"Buy from 1 to {MOST_AT_ONCE} at a time.")
        if -answer.count > ware.held:
            raise BadInput(
                f"You have bought {ware.held or 'none'} of {ware.name} in this sitting, so cannot return that."
            )
        if answer.count > 0 and answer.set_up not in ware.prices:
            raise BadInput(f"{ware.name} cannot be bought {answer.set_up.wording} (3.92).")
        return answer

    def saved(self, answer: Order) -> Any:
        return adapter(Order).dump_python(answer, mode="json")

    def objection(self, reply: Order) -> str:
        if not reply.ware:
            return ""
        ware = self.find(reply.ware)
        if reply.count < 0:
            return ware.keep if -reply.count > ware.spare else ""
        return ware.bar(reply.set_up, reply.count) or self.beyond_purse(
            ware.name, ware.prices[reply.set_up] * reply.count
        )

    def beyond_purse(self, name: str, price: int) -> str:
        if price <= max(self.purse, 0):
            return ""
        return f"{name} costs {price} {self.currency} and you have {self.purse} ({self.rule})."
