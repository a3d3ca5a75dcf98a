"""The built-in challenges: one folder each, read by `judge.catalogue`."""
