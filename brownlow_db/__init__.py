"""An AFL warehouse in one SQLite file, and an open Brownlow Medal forecast."""
