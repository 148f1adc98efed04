"""The steps of a battle: the turn, the tally, reinforcements and take-down."""
