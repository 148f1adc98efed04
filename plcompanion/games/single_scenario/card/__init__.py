"""A scenario's card: its model, its reader, and the short form that stands in for one."""
