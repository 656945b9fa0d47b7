"""Errors that reach users as one message, which names the cause and the remedy."""


class BrownlowError(Exception):
    """The job cannot be done (exit status 1)."""


class UsageError(BrownlowError):
    """An argument is wrong (exit status 2)."""


class ParseError(BrownlowError):
    """One page or file cannot be read. Nothing of it is loaded."""
