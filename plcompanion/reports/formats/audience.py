"""Who may read an export."""

from collections.abc import Sequence

from plcompanion.engine.basics.sides import Side
from plcompanion.tabletop.state.view import AnyGameView


def secret_sides(view: AnyGameView, records: Sequence[AnyGameView]) -> list[Side]:
    return [record.side for record in records if record.side not in view.public.opened]


def audience_words(view: AnyGameView, records: Sequence[AnyGameView]) -> str:
    secret = secret_sides(view, records)
    return f"{' and '.join(map(view.name, secret))} eyes only" if secret else "Public record"
