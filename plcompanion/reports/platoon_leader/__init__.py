"""The exports of a Platoon Leader campaign."""
