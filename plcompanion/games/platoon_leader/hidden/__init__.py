"""Hidden records: writing, checking, keeping true and revealing."""
