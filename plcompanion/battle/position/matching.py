"""The one way of choosing among like counters."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def ranked(candidates: Iterable[T], **criteria: Callable[[T], float]) -> list[T]:
    """The likeliest first. Each criterion is true, or highest, for the likelier, and outweighs all that follow it."""
    return sorted(candidates, key=lambda candidate: [-test(candidate) for test in criteria.values()])


def likeliest(candidates: Iterable[T], **criteria: Callable[[T], float]) -> list[T]:
    """Those that rank first together."""
    left = list(candidates)
    for test in criteria.values():
        scores = [test(candidate) for candidate in left]
        best = max(scores, default=0)
        left = [candidate for candidate, score in zip(left, scores, strict=True) if score == best]
    return left
