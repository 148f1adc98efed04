"""What a side lost: how players say it, and what it does to the position."""
