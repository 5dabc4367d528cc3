"""Which source the table watches: choosing it, remembering it, and letting a phone take over."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from storage.settings import SavedSettings
from table.camera.camera_state import preview_jpeg
from table.errors import Refusal, Refused
from vision.live.phone import Phone
from vision.live.source import Source, SourceError, SourceKind, SourceStatus
from vision.live.sources import is_webcam, lasting_name, open_source
from vision.live.webcams import find_webcams, first_webcam
from vision.values import Frame

GIVE_WAY_SECONDS = 5.0
"""A camera that has shown no board for this long gives way to a phone that sends frames.

A laptop's own webcam, which is the default, usually looks at a face.
"""


class SourceSelector:
    def __init__(self, settings: SavedSettings) -> None:
        self._settings = settings
        self._switching = threading.RLock()
        self._probing = threading.Lock()
        self._previews: dict[int, bytes] = {}
        self._useful_at = time.monotonic()
        self._ended: Source | None = None
        self._closed = False
        self.source: Source | None = None
        self.webcams_elsewhere: Callable[[], set[int]] = set
        """Those that other tables use. This one never opens them, so never shows their pictures."""
        self.falls_back_on_webcam = True
        """False at a club's further tables: nobody can guess which board a webcam looks at."""

    @property
    def kind(self) -> SourceKind:
        return SourceKind.NONE if self.source is None else self.source.kind

    @property
    def name(self) -> str | None:
        return None if self.source is None else self.source.name

    @property
    def status(self) -> SourceStatus:
        source = self.source
        if source is None:
            return SourceStatus.NONE
        status = source.status
        # Whoever is told that the film is over must find its result final.
        is_ending = status is SourceStatus.ENDED and self._ended is not source
        return SourceStatus.LIVE if is_ending else status

    @property
    def webcam_in_use(self) -> int | None:
        source = self.source
        return int(source.name) if source and source.kind is SourceKind.WEBCAM else None

    def take(self, timeout: float) -> tuple[Source, Frame | None]:
        """The source and its next frame, if one comes in time and the source is still in use."""
        source = self.source
        assert source is not None
        frame = source.take(timeout)
        return source, frame if source is self.source else None

    def has_just_ended(self, source: Source) -> bool:
        is_new = source is self.source and source is not self._ended
        return is_new and source.status is SourceStatus.ENDED

    def note_ended(self, source: Source) -> None:
        self._ended = source

    def note_board(self) -> None:
        """The source in use shows a board."""
        self._useful_at = time.monotonic()

    def watch(self, source: str | Source | None) -> None:
        """Raises `Refused`, and keeps the old source, if the new one is unusable."""
        with self._switching:
            if isinstance(source, str):
                self._choose(source)
            else:
                self._switch(source or self._usual())

    def phone(self, *, insist: bool) -> Phone:
        """The phone as the source. Raises `Refused` if another camera is doing the job."""
        with self._switching:
            if isinstance(self.source, Phone):
                return self.source
            is_useful = time.monotonic() - self._useful_at < GIVE_WAY_SECONDS
            if self.source is not None and is_useful and not insist:
                raise Refused(Refusal.NOT_NOW, "Another camera is watching the board.")
            phone = Phone()
            self._switch(phone)
            self._settings.remember(source=Phone.name)
            return phone

    def webcams(self) -> list[int]:
        """Try every webcam, which can take seconds."""
        with self._probing:
            in_use = self.webcam_in_use
            skipped = set() if in_use is None else {in_use}
            found = find_webcams(skipped | self.webcams_elsewhere())
            self._previews = {webcam.number: preview_jpeg(webcam.preview) for webcam in found}
            return sorted(self._previews.keys() | skipped)

    def preview(self, number: int) -> bytes | None:
        """The picture that this webcam gave when they were last listed."""
        return None if number in self.webcams_elsewhere() else self._previews.get(number)

    def close(self) -> None:
        with self._switching:
            self._closed = True
            if self.source is not None:
                self.source.stop()

    def _is_elsewhere(self, text: str) -> bool:
        return is_webcam(text) and int(text) in self.webcams_elsewhere()

    def _choose(self, text: str) -> None:
        if self._is_elsewhere(text):
            raise Refused(Refusal.INVALID, f"Another table is using webcam {text}.")
        # A webcam cannot be opened twice.
        if self.name != text or self.kind not in (SourceKind.WEBCAM, SourceKind.PHONE):
            try:
                self._switch(open_source(text))
            except SourceError as error:
                raise Refused(Refusal.INVALID, str(error)) from error
        self._settings.remember(source=lasting_name(text))

    def _usual(self) -> Source:
        last = self._settings.current.source
        if last is not None and not self._is_elsewhere(last):
            with suppress(SourceError):
                return open_source(last)
        is_free = self.falls_back_on_webcam and not self.webcams_elsewhere()
        number = first_webcam() if is_free else None
        return open_source(Phone.name if number is None else str(number))

    def _switch(self, source: Source) -> None:
        if self._closed:
            source.stop()
            return
        self.note_board()
        old, self.source = self.source, source
        if old is not None:
            old.stop()
