"""The rules of Platoon Leader 2.0, sorted by feature. ruleset.py lists the steps."""
