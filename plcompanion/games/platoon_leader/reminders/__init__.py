"""The steps that the app only recalls."""
