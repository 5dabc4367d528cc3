"""The game's time."""


class Clock:
    """Seconds that run with the frames' own timestamps, and never jump when the source changes."""

    def __init__(self) -> None:
        self.now = 0.0
        self._offset: float | None = None

    def follow(self, stamp: float) -> float:
        """The time of a frame that carries this timestamp."""
        if self._offset is None or stamp + self._offset < self.now:
            self._offset = self.now - stamp
        self.now = stamp + self._offset
        return self.now

    def run(self, seconds: float = 0.0) -> float:
        """Let time pass with no frames. The next frame's timestamp starts a new count."""
        self._offset = None
        self.now += seconds
        return self.now
