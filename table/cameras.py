"""Which source the table watches: choosing it, remembering it, and letting a phone step in."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from table.errors import Refusal, Refused
from table.feed import Feed
from table.glimpse import preview_jpeg
from table.settings import Preferences
from table.values import Json
from vision.live.phone import Phone
from vision.live.source import Source, SourceError, SourceKind
from vision.live.sources import is_webcam, lasting_name, open_source
from vision.live.webcams import find_webcams, first_webcam

GIVE_WAY_SECONDS = 5.0
"""A camera that has shown no board for this long gives way to a phone that sends frames.

A laptop's own webcam, which is the default, usually looks at a face.
"""


class Cameras:
    def __init__(
        self, feed: Feed, preferences: Preferences, switch: Callable[[Source], None]
    ) -> None:
        self._feed = feed
        self._preferences = preferences
        self._hand_over = switch
        self._switching = threading.RLock()
        self._probing = threading.Lock()
        self._previews: dict[int, bytes] = {}
        self._useful_at = time.monotonic()

    @property
    def webcam_in_use(self) -> int | None:
        source = self._feed.source
        return int(source.name) if source is not None and source.kind is SourceKind.WEBCAM else None

    def watch(self, source: str | Source | None) -> None:
        """Raises `Refused`, and keeps the old source, if the new one is unusable."""
        with self._switching:
            if source is None:
                self._switch(self._usual())
            elif isinstance(source, str):
                self._choose(source)
            else:
                self._switch(source)

    def choose_from_page(self, text: str) -> None:
        # A page must not be able to make this computer open a file or call an address.
        if text != Phone.name and not is_webcam(text):
            raise Refused(Refusal.INVALID, 'The source must be a webcam\'s number or "phone".')
        self.watch(text)

    def note_board(self) -> None:
        """The source in use shows a board."""
        self._useful_at = time.monotonic()

    def phone(self, *, insist: bool) -> Phone:
        """The phone as the source. Raises `Refused` if another camera is doing the job."""
        with self._switching:
            source = self._feed.source
            if isinstance(source, Phone):
                return source
            is_useful = time.monotonic() - self._useful_at < GIVE_WAY_SECONDS
            if source is not None and is_useful and not insist:
                raise Refused(Refusal.NOT_NOW, "Another camera is watching the board.")
            phone = Phone()
            self._switch(phone)
            self._preferences.remember_source(Phone.name)
            return phone

    def webcams(self) -> list[Json]:
        with self._probing:
            in_use = self.webcam_in_use
            skipped = set() if in_use is None else {in_use}
            found = find_webcams(skipped)
            self._previews = {webcam.number: preview_jpeg(webcam.preview) for webcam in found}
            numbers = sorted(self._previews.keys() | skipped)
        return [{"source": str(number), "in_use": number == in_use} for number in numbers]

    def preview(self, number: int) -> bytes | None:
        """The picture that this webcam gave when they were last listed."""
        return self._previews.get(number)

    def _choose(self, text: str) -> None:
        source = self._feed.source
        # A webcam cannot be opened twice.
        if (
            source is None
            or source.name != text
            or source.kind not in (SourceKind.WEBCAM, SourceKind.PHONE)
        ):
            try:
                self._switch(open_source(text))
            except SourceError as error:
                raise Refused(Refusal.INVALID, str(error)) from error
        self._preferences.remember_source(lasting_name(text))

    def _usual(self) -> Source:
        last = self._preferences.settings.source
        if last is not None:
            with suppress(SourceError):
                return open_source(last)
        number = first_webcam()
        return open_source(Phone.name if number is None else str(number))

    def _switch(self, source: Source) -> None:
        self.note_board()
        self._hand_over(source)
