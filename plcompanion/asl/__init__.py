"""What any game of Advanced Squad Leader needs: counters, nations, dice tables, weather and hex geometry."""
