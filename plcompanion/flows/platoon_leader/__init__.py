"""The flows that only a campaign has."""
