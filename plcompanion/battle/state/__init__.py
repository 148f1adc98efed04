"""What any game knows of the scenario in play, and what its steps can see."""
