"""Battery Access: each module's draw pile, in private and in the open."""
