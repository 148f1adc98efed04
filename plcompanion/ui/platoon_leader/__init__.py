"""The screens and tabs of a Platoon Leader campaign."""
