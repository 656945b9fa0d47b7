"""How a long job tells its caller where it is. This one keeps quiet."""


class Progress:
    def expect(self, task: str, more: int) -> None:
        """The task has this many more steps than was known."""

    def advance(self, task: str) -> None:
        """One step is done."""
