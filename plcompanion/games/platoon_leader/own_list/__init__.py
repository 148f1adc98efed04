"""A side's secret list of its counters, and which of them a public event means."""
