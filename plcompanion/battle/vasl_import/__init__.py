"""Taking the position and the losses from a saved VASL game."""
