"""The folder of saves, and all that is kept beside each."""
