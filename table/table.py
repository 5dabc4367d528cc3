"""One live table, as the web pages and the command line use it. Each frame goes to `Table.see`.

Locks are taken in this order, and a thread that holds one never asks for an earlier one. The
club's lock and then `LiveStore.upkeep_lock` come before them all.

1. `SourceSelector`, while the source changes. `Calibrator`, during a fit.
2. `BoardCamera.lock`, while a frame is read.
3. `LiveGame.changing`, while the referee decides.
4. `LiveStore` and `SavedValue`, while a file is read or written.
5. `Table._publishing`, and last `Publisher`, `Reviewer` and `Engine`.

The archive takes only the fourth, and a snapshot only the last.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Self

from engine.client import Engine
from storage.errors import DataFileFault
from storage.home import FIRST_TABLE, Home
from storage.live_store import LiveStore
from storage.rows import Cause
from storage.settings import SavedSettings
from table import pipeline
from table.analysis.adviser import Adviser
from table.analysis.practice import PracticeGames
from table.analysis.reviewer import Reviewer
from table.archive import Archive
from table.camera.board_camera import BoardCamera
from table.camera.calibrator import Calibrator
from table.camera.frame_loop import PULSE_SECONDS, FrameLoop
from table.camera.source_selector import ANY_PHONE, Sender, SourceSelector
from table.choices import NO_CHOICES, RuleChoices
from table.clock import Clock
from table.commands.command import AlreadyDoneError, Context, TableCommand, parse, refusing
from table.commands.registry import TABLE_COMMANDS
from table.errors import Refusal, Refused
from table.live_game import LiveGame
from table.payloads.camera import CameraStatus, CameraView, camera_status, camera_view
from table.payloads.photo import PhotoReply, photo_reply
from table.payloads.scoreboard import scoreboard, table_state
from table.roles import Role
from table.snapshot import Publisher, Snapshot
from vision.files.photos import encode_jpeg
from vision.geometry import resized
from vision.live.source import Source, SourceStatus
from vision.overlay import straightened
from vision.values import Frame, Image, Sight

PHOTO_PIXELS = 3000
"""The longest side at which a photo is kept. At 48 megapixels, one would hold 144 MB."""

_FLOWING = (SourceStatus.LIVE, SourceStatus.LAGGING, SourceStatus.FROZEN)
"""The states in which frames are arriving, so that their timestamps drive the clock."""


class Table:
    """Referees what a source shows, and resumes this table's unfinished game in `home`.

    With no home nothing is read or saved, and with no engine there is no computer or review. Any
    thread may call any method, and a method that cannot do what is asked raises `Refused`. A fault
    of a file never raises: see `faults`.
    """

    def __init__(
        self,
        home: Home | None,
        rules: RuleChoices = NO_CHOICES,
        *,
        watcher: pipeline.Watching | None = None,
        engine: Engine | None = None,
    ) -> None:
        self.store = LiveStore.shared(home)
        self.settings = SavedSettings(home.settings if home else None)
        table_id = home.table_id if home else FIRST_TABLE
        self._game = LiveGame(self.store, self.settings, rules, table_id)
        self.camera = BoardCamera(Calibrator(home.profile if home else None), watcher)
        resumed = self._game.current
        is_in_play = resumed.header is not None and not resumed.follower.phase.is_over
        self.sources = SourceSelector(self.settings, resumes_game=is_in_play)
        self.archive = Archive(self.store, self._game)
        self.reviewer = Reviewer(engine, self.store, table_id, self._game.current.saves)
        self.practice = PracticeGames(engine, self._game)
        self._adviser = Adviser(engine, self._game, self._publish)
        self._loop = FrameLoop()
        self._clock = Clock()
        self._pulsed_at = time.monotonic()
        self._publishing = threading.Lock()
        self._publisher = Publisher()
        self._shown = self._game.current
        self._scoreboard = scoreboard(self._shown)
        self._publish()

    def see(self, frame: Frame) -> None:
        """Referee one frame, and return when whatever it showed is saved and published."""
        game = self._game
        with self.camera.lock:
            self._attach_source()
            frame = replace(frame, time=self._clock.follow(frame.time))
            # Vision reads the board if it is still. The game is not locked meanwhile, so that
            # commands are answered at once.
            seen = self.camera.look(game.current.watched, frame)
            rows = photo = None
            if seen.reading is not None:
                rows = seen.reading.rows
                photo = encode_jpeg(straightened(frame.image, seen.reading.corners))
            with game.changing():
                if game.offer(rows):
                    # The referee explains the board, and the event is saved with its photo.
                    step = pipeline.follow(game.follower, frame, seen, game.photos.hold(photo))
                    game.commit(step, Cause(seen=rows, clock=rows is None))
        if seen.sight is not Sight.SEARCHING:
            self.sources.note_board()
        # Only now may browsers read it.
        self._publish()

    def end_input(self) -> None:
        """No more frames will come, so a provisional result is final."""
        with self._game.changing() as game:
            if not game.current.by_hand:
                game.commit(game.follower.end_of_input(), Cause(end_of_input=True))
        self._publish()

    def watch(self, source: str | Source | None) -> None:
        """Start or change the source. None is the one last used, else a webcam, else a phone."""
        self.sources.watch(source)
        self._attach_source()
        self._publish()

    def push_frame(self, image: Image, sender: Sender = ANY_PHONE) -> CameraView:
        """A frame of a phone's stream. The camera view that is returned may be a frame behind."""
        phone = self.sources.phone(sender, takes_photos=False)
        self._attach_source()
        if not phone.push(image):
            raise Refused(Refusal.TOO_FAST, "Frames are coming faster than they can be used.")
        return self.camera_view()

    def push_photo(self, image: Image, sender: Sender = ANY_PHONE) -> PhotoReply:
        """Referee a hand-held photo, and say what it showed."""
        self.sources.phone(sender, takes_photos=True)
        before = self.snapshot().state
        excess = max(image.shape) / PHOTO_PIXELS
        self.see(Frame(resized(image, 1 / excess) if excess > 1 else image, 0.0, is_photo=True))
        return photo_reply(self.camera_view(), before, self.snapshot().state)

    def command(self, body: object, role: Role = Role.ORGANISER) -> Snapshot:
        """Carry out a command that is given as decoded JSON."""
        return self.run(parse(body, TABLE_COMMANDS, role), role)

    def run(self, command: TableCommand, role: Role = Role.ORGANISER) -> Snapshot:
        parts = (self._game, self.camera, self.sources, self.settings, self._adviser)
        try:
            with refusing(), suppress(AlreadyDoneError):
                command.run(Context(command.tag(), role, *parts))
            self._attach_source()
            if command.changes_reading:
                self._see_photo_again()
        finally:
            self._publish()
        return self.snapshot()

    @contextmanager
    def changing(self) -> Iterator[LiveGame]:
        """The game, for what a club changes. It is published afterwards."""
        with self._game.changing() as live:
            yield live
        self._publish()

    def snapshot(self) -> Snapshot:
        return self._publisher.latest

    def wait(self, version: int, timeout: float) -> Snapshot:
        """The snapshot, once it is no longer this version, the time is up or the table closes."""
        return self._publisher.wait(version, timeout)

    def faults(self) -> tuple[DataFileFault, ...]:
        others = (self.camera.calibrator.fault, self.settings.fault)
        return (*self.store.faults, *(each for each in others if each is not None))

    def camera_view(self) -> CameraView:
        return camera_view(self._camera_status(), self.sources, self.camera)

    def close(self) -> None:
        """Wake everyone who waits, let go of the camera, and try once more to save."""
        self._publisher.close()
        self.reviewer.close()
        self.sources.close()
        self._loop.close()
        self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _attach_source(self) -> None:
        """If another source has been chosen, forget the last one's picture and timestamps."""
        if self.camera.source is not self.sources.source:
            with self.camera.lock:
                self.camera.attach(self.sources.source)
                self._clock.run()
                self._loop.start(self._take_frame, self._pulse)

    def _see_photo_again(self) -> None:
        """Read the last photo again, since no new frame will come as it would from a camera."""
        frame = self.camera.state.frame
        if frame is not None and frame.is_photo:
            self.see(frame)

    def _take_frame(self) -> bool:
        if self.camera.reload_calibration():
            self._see_photo_again()
        source, frame = self.sources.take(PULSE_SECONDS)
        if frame is not None:
            self.see(frame)
        elif self.sources.has_just_ended(source):
            self.end_input()
            self.sources.note_ended(source)
        return frame is not None

    def _pulse(self) -> None:
        """Advance the clock while no frames arrive, as between photos or with no camera."""
        status, now = self._camera_status().status, time.monotonic()
        elapsed, self._pulsed_at = now - self._pulsed_at, now
        if status not in _FLOWING:
            self._clock.run(elapsed)
        # With no stream to say otherwise, the last board is taken to stand as it was.
        stands = status is SourceStatus.PHOTOS or self._game.current.by_hand
        if stands or status not in _FLOWING:
            with self._game.changing() as game:
                passing = game.follower.tick if stands else game.follower.wait
                game.commit(passing(self._clock.now), Cause(clock=True))
        self.store.retry()
        self._publish()

    def _camera_status(self) -> CameraStatus:
        status = SourceStatus.FAILED if self._loop.is_failing else self.sources.status
        return camera_status(self.sources.kind, status, self.camera)

    def _publish(self) -> None:
        """It needs no lock that a slow frame or a long search could hold."""
        with self._publishing:
            # The source is asked first, so that a film's end never shows before its result.
            camera, current = self._camera_status(), self._game.current
            # The scoreboard costs far more to build than this does to compare, on every frame.
            if current != self._shown:
                self._shown, self._scoreboard = current, scoreboard(current)
                self.reviewer.notice(current.saves)
            others = (self.faults(), self.settings.current.view, self._adviser.advice(current))
            self._publisher.publish(table_state(self._scoreboard, camera, *others))
