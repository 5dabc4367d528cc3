"""One live table, as the web pages and the command line use it."""

import threading
from dataclasses import asdict
from typing import Self

from table import archive, commands
from table.calibrator import Calibrator
from table.cameras import Cameras
from table.choices import NO_CHOICES, RuleChoices
from table.errors import Refusal, Refused
from table.export import export_game
from table.eye import Eye
from table.feed import Feed
from table.home import Home
from table.keeper import Keeper
from table.ledger import Ledger
from table.pipeline import Watching
from table.request import Request
from table.session import Session
from table.settings import Preferences
from table.snapshot import Publisher, Snapshot
from table.trouble import Trouble
from table.values import Json
from table.views import answers
from table.views.camera import camera_json, picture_json
from vision.geometry import resized
from vision.live.source import Source, SourceKind
from vision.values import Frame, Image, Sight

__all__ = ["Snapshot", "Table"]

PHOTO_PIXELS = 3000
"""The longest side at which a photo is kept. At 48 megapixels, one would hold 144 MB."""


class Table:
    """Referees what a source shows, and resumes the unfinished game in `home`.

    With no home nothing is read or saved. Any thread may call any method, and a method that
    cannot do what is asked raises `Refused`. Trouble with files never raises: see `troubles`.
    """

    def __init__(
        self, home: Home | None, rules: RuleChoices = NO_CHOICES, *, watcher: Watching | None = None
    ) -> None:
        self._ledger = Ledger(home.database if home else None)
        self._preferences = Preferences(home.settings if home else None)
        self._eye = Eye(Calibrator(home.profile if home else None), watcher)
        self._publisher = Publisher()
        self._showing = threading.Lock()
        self._session = Session(Keeper(self._ledger, rules), self._eye, self._publisher)
        self._feed = Feed(self.see, self.end_input, self._pulse)
        self._cameras = Cameras(self._feed, self._preferences, self._switch)
        self._show()

    def watch(self, source: str | Source | None) -> None:
        """Start or change the source. None is the one last used, else a webcam, else a phone."""
        self._cameras.watch(source)
        self._show()

    def see(self, frame: Frame) -> None:
        """Referee one frame, and return when whatever it showed is saved and published."""
        if self._session.see(frame).sight is not Sight.SEARCHING:
            self._cameras.note_board()
        self._show()

    def end_input(self) -> None:
        """No more frames will come, so a provisional result is final."""
        self._session.end_input()

    def push_frame(self, image: Image) -> Json:
        """A frame of a phone's stream. The camera view that is returned may be a frame behind."""
        if not self._cameras.phone(insist=False).push(image):
            raise Refused(Refusal.TOO_FAST, "Frames are coming faster than they can be used.")
        return self.camera_view()

    def push_photo(self, image: Image) -> Json:
        """A hand-held photo, which has been read by the time that the camera view is returned."""
        self._cameras.phone(insist=True).note_photo()
        excess = max(image.shape) / PHOTO_PIXELS
        if excess > 1:
            image = resized(image, 1 / excess)
        self.see(Frame(image, 0.0, is_photo=True))
        return self.camera_view()

    def command(self, body: object) -> Snapshot:
        request = Request(body)
        try:
            if not self._adjust(request):
                self._play(request)
        finally:
            self._show()
        return self.snapshot()

    def snapshot(self) -> Snapshot:
        return self._publisher.latest

    def wait(self, version: int, timeout: float) -> Snapshot:
        """The snapshot, once it is no longer this version, the time is up or the table closes."""
        return self._publisher.wait(version, timeout)

    def troubles(self) -> tuple[Trouble, ...]:
        others = (self._eye.calibrator.trouble, self._preferences.trouble)
        return (*self._ledger.troubles, *(each for each in others if each is not None))

    def camera_view(self) -> Json:
        source = self._feed.source
        return {
            "camera": self._camera(),
            "source": source and source.name,
            "calibrated": self._eye.calibrator.profile is not None,
            **picture_json(self._eye.glimpse),
        }

    def camera_jpeg(self) -> bytes | None:
        return self._eye.glimpse.jpeg

    def webcams(self) -> list[Json]:
        """Try every webcam, which can take seconds."""
        return self._cameras.webcams()

    def webcam_jpeg(self, number: int) -> bytes | None:
        in_use = number == self._cameras.webcam_in_use
        return self.camera_jpeg() if in_use else self._cameras.preview(number)

    def games(self, before: int | None = None, limit: int = archive.PAGE) -> Json:
        with self._session.keeper():
            return archive.listing(self._ledger, before, limit)

    def game(self, game_id: int) -> Json:
        with self._session.keeper() as keeper:
            return answers.whole_game(keeper, game_id)

    def move(self, game_id: int, number: int) -> Json:
        with self._session.keeper() as keeper:
            return answers.one_move(keeper, game_id, number)

    def options(self, game_id: int, number: int) -> Json:
        with self._session.keeper() as keeper:
            return answers.legal_moves(keeper, game_id, number)

    def photo(self, game_id: int, photo_id: int) -> bytes:
        with self._session.keeper():
            jpeg = self._ledger.photo(game_id, photo_id)
        if jpeg is None:
            raise Refused(Refusal.NOT_FOUND, "There is no such photo.")
        return jpeg

    def export(self, game_id: int, form: str) -> str:
        with self._session.keeper():
            return export_game(self._ledger, game_id, form)

    def close(self) -> None:
        """Wake everyone who waits, let go of the camera, and try once more to save."""
        self._publisher.close()
        self._feed.close()
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _play(self, request: Request) -> None:
        still = self._eye.glimpse.still
        with self._session.keeper() as keeper:
            if request.type == "delete":
                keeper.delete(request.integer("game"))
            else:
                commands.obey(keeper, request)
        if request.type == "correct" and still is not None:
            self._eye.correct(still, request.points())

    def _adjust(self, request: Request) -> bool:
        """Carry out a command that is about the camera or the screens, if it is one."""
        match request.type:
            case "view":
                self._preferences.remember_view(request.view(self._preferences.settings.view))
                return True
            case "source":
                self._cameras.choose_from_page(request.text("source"))
                return True
            case "corners":
                self._eye.snap(request.corners())
            case "calibrate":
                self._eye.calibrate()
            case "forget-calibration":
                self._eye.forget_calibration()
            case _:
                return False
        # A camera will soon show the board again, but nobody is going to retake a photo.
        frame = self._eye.glimpse.frame
        if frame is not None and frame.is_photo:
            self.see(frame)
        return True

    def _switch(self, source: Source) -> None:
        with self._eye.lock:
            self._feed.switch(source)
            self._eye.look_away()
            self._session.change_clocks()

    def _pulse(self) -> None:
        self._show()
        self._session.pulse(self._feed.status)

    def _camera(self) -> Json:
        source, busy = self._feed.source, self._eye.calibrator.busy
        kind = SourceKind.NONE if source is None else source.kind
        return camera_json(kind, self._feed.status, self._eye.glimpse, calibrating=busy)

    def _show(self) -> None:
        """Publish all that is not the game. It needs no lock that a slow frame could hold."""
        with self._showing:
            camera = self._camera()
            trouble = [{"code": each.code, "file": each.file} for each in self.troubles()]
            view = asdict(self._preferences.settings.view)
            demo = camera["kind"] is SourceKind.DEMO
            self._publisher.update(
                {"camera": camera, "trouble": trouble, "view": view, "demo": demo}
            )
