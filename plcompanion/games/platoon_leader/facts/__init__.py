"""What can happen in a campaign, and the change that each makes to its state."""
