"""What the questions of the small games have in common."""

BY_THE_CARD = "by the card"
"""The note on the option that the card's conditions give."""
