"""What the commands print of a Platoon Leader card or campaign."""
