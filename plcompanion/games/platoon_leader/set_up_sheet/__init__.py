"""All that it takes to lay a campaign out again."""
