"""What the referee raises. Each error has a code, for callers that word it themselves."""


class RefereeError(ValueError):
    """Something was refused. `code` is a stable kebab-case name for the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class FormatError(RefereeError):
    """Text or JSON does not hold what it should. `line` counts from 1, where it is known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__("bad-format", f"line {line}: {message}" if line else message)
        self.line = line


class IllegalMoveError(RefereeError):
    """A move breaks the rules. `code` is a foul's reason, or `no-such-move`."""


class CommandError(RefereeError):
    """A person's command was refused."""


class InvalidArgumentError(CommandError):
    """The command could never be right, whatever the state of the game."""


class MiscountError(CommandError):
    """A player says that they hold more stones than have left the board."""


class NotNowError(CommandError):
    """The command makes no sense as the game stands."""


class NoBoardSeenError(CommandError):
    """The command needs a board, and the camera has shown none."""


def quoted(value: object, limit: int = 40) -> str:
    """Show a piece of bad input in a message, however long it is."""
    text = repr(value)
    return text if len(text) <= limit else text[:limit] + "..."
