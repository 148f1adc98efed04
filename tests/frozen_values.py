"""Under test, changing a value class fails. The app does without that check, which would slow its start."""

from dataclasses import dataclass
from functools import partial

from plcompanion.engine.basics import immutable

immutable.dataclass = partial(dataclass, frozen=True)
