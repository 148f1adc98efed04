"""What every ASL scenario has: the turn, casualties, the position, the map and VASL import."""
