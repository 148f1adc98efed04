"""The steps of the RePh, each a generator that reads like its rule."""
