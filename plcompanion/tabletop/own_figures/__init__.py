"""The tables and counters that the app lacks, and that their owner types in once."""
