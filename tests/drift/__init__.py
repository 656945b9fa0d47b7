"""Replies of every kind, changed as sites change them: `python -m tests.drift`."""
