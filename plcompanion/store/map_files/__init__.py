"""The map file, in which a Platoon Leader front and position are written."""
