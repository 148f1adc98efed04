"""A side seals its hidden records in public, and later proves any one of them against that seal."""
