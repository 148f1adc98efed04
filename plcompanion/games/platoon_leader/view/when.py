"""The times at which steps apply."""

from plcompanion.games.platoon_leader.view.views import View


def in_reph(view: View) -> bool:
    """False before the Initial Scenario, and for a RePh that was done on paper."""
    return view.public.ended > 0 and not view.public.last.on_paper


def after_play(view: View) -> bool:
    return in_reph(view) and not view.public.last.idle


def after_initial(view: View) -> bool:
    return view.public.ended > 0
