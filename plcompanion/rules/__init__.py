"""Dice, tables, counters and hex geometry. Knows no card and no campaign."""
