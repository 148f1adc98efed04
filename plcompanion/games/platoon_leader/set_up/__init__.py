"""A side lays out its own force, in the editor that every battle has, and takes it down there."""
