"""Passphrases, recovery codes and sealing."""
