"""What to ask each source for, and pure parsers from its replies to records."""
