"""The tabs of a campaign."""
