"""What a step of Platoon Leader adds to the engine's."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.steps.step import Step
from plcompanion.games.platoon_leader.state.aftermath import Topic


@immutable
class CampaignStep(Step):
    topic: Topic | None = None
    """It passes by itself unless the players tick this after a battle."""
    reminder: bool = False
    """It only recalls a rule, so it is shown to those who asked to be walked through."""


step = CampaignStep.of
