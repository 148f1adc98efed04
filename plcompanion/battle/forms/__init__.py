"""The briefing and the set-up sheet."""
