"""The ways in: syncing, importing and rebuilding."""
