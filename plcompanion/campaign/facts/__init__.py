"""What answers produce. A fact's class name and fields are part of the save format."""
