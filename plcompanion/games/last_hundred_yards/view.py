"""What a mission's steps can see, with the Final Score and the endings that follow from the tracks."""

import re

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.last_hundred_yards.card import MissionCard
from plcompanion.games.last_hundred_yards.state import MissionState
from plcompanion.games.small_game.view import SmallView

_HEX = re.compile(
    r"(?:(?:sector ?)?(?P<sector>[0-9]{1,2})[ .:-]*)?(?P<row>[a-z]) ?(?P<number>[0-9]{1,2})", re.IGNORECASE
)


class MissionView(SmallView[MissionState]):
    state_class = MissionState
    record_hint = "Such as 1st squad with the MG section."
    card: MissionCard

    @property
    def moment_in_play(self) -> str:
        public = self.public
        return f"turn {public.turn}, minute {public.minutes}" if public.began else "setting up"

    def hex_name(self, text: str) -> str:
        if not (found := _HEX.fullmatch(text)):
            raise BadInput(f"{text!r} is not a hex: write one like E4, or with its sector, 12 D6.")
        return f"{found['sector'] or ''} {found['row'].upper()}{int(found['number'])}".strip()

    @property
    def over_its_limit(self) -> Side | None:
        return next((side for side in SIDES if self.public.differential(side) > self.card.sides[side].limit), None)

    @property
    def casualty_score(self) -> int | None:
        """None while the marker is beyond the spaces that were typed in, which is beyond a side's limit."""
        for side, sign in ((self.card.attacker, 1), (self.card.attacker.enemy, -1)):
            if (spaces := self.public.differential(side)) > 0:
                scores = self.card.track_scores[side]
                return sign * scores[spaces - 1] if spaces <= len(scores) else None
        return 0

    @property
    def objective_score(self) -> int:
        points = self.public.objective_points
        return points[self.card.attacker.enemy] - points[self.card.attacker]

    @property
    def final_score(self) -> int | None:
        casualties = self.casualty_score
        return None if casualties is None else self.public.minutes + casualties + self.objective_score

    def victor_at(self, score: int) -> Side | None:
        if score <= self.card.highest_win:
            return self.card.attacker
        return None if score <= self.card.highest_draw else self.card.attacker.enemy
