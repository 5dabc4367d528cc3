"""What the table shows, published whole, so that readers never wait for the referee."""

import json
import threading
from dataclasses import dataclass
from functools import cached_property

from table.values import Json, fresh_count


@dataclass(frozen=True, eq=False)
class Snapshot:
    state: Json
    """Shared by every reader, so never to be changed."""

    @property
    def version(self) -> int:
        """Changes whenever anything does."""
        return int(self.state["version"])

    @property
    def revision(self) -> int:
        """Changes when the game does. A command names the one that its sender was looking at."""
        return int(self.state["revision"])

    @cached_property
    def json(self) -> bytes:
        return json.dumps(self.state, separators=(",", ":")).encode()


class Publisher:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._closed = False
        self.latest = Snapshot({"version": fresh_count()})

    def update(self, parts: Json) -> None:
        """Publish these keys with the others as they were, unless nothing would differ."""
        with self._changed:
            state = self.latest.state
            if any(key not in state or state[key] != part for key, part in parts.items()):
                self.latest = Snapshot({**state, **parts, "version": self.latest.version + 1})
                self._changed.notify_all()

    def wait(self, version: int, timeout: float) -> Snapshot:
        """The latest snapshot, as soon as it is not this version or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self.latest.version != version, timeout)
            return self.latest

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
