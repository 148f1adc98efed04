"""How every command prints."""
