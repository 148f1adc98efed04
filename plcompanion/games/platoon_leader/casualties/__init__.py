"""Recording that counters were lost or changed, in play or at any step."""
