"""Keep to one 9×9 board from picture to picture, whatever else comes into view."""

from dataclasses import dataclass, replace
from itertools import islice

from vision import geometry
from vision.grid import checks, finder, places, scoring
from vision.grid.checks import FEW_FLAWS, flaws
from vision.grid.choice import BOARD_SCORE
from vision.grid.orientation import SAME_GAME, agrees, facing, kinship, resembles_somehow, upright
from vision.grid.proposals import FINAL_SCORE
from vision.grid.settling import settle, snap
from vision.grid.view import GridView, look
from vision.points.reading import PointReader
from vision.values import Corners, Frame, Image, NoBoard, Reading, Rows

_UNMOVED = 0.4
"""Cells by which the fits to a board that stays put may differ."""

_NUDGE = 1.5
"""Cells. During a game, a board that is this near to where ours was has its place."""

_SEARCH_INTERVAL = 60.0
"""Seconds after which the whole picture is searched though nothing looks off."""

_RECORDED_SEARCH_INTERVAL = 300.0
"""The same in a recording, where no screen is waiting to show a new neighbour."""

_MOST_NEIGHBOURS = 12

_MOST_UNCLEAR = 4
"""Grids that are read in search of the known position, when none is sure."""

_MOSTLY_IN_PICTURE = 0.85
"""The share of a board's points. With fewer, the players are told that it is cut off."""

_FULL_BOARD = 76
"""Stones. With so many, a board is about to start a game."""

_LARGER = (NoBoard.SIZE_13, NoBoard.SIZE_19, NoBoard.TOO_LARGE)


@dataclass(frozen=True, eq=False)
class _Sighting:
    image: Image
    view: GridView
    reading: Reading


class BoardLocator:
    """Each picture is first tried with the last one's grid, and searched if anything looks off.

    A board is ours if its stones or its place say so, and never if it was seen beside ours.
    """

    def __init__(self, points: PointReader, place: Corners | None, recorded: bool) -> None:
        """`place` is where the board may be. In a `recorded` film nobody can be asked, so a full
        board that was never seen beside ours is the next game, as it is in a photo.
        """
        self.place = place
        self.others: tuple[Corners, ...] = ()
        """The other boards that the last search found."""
        self._points, self._recorded = points, recorded
        self._weights = points.model.grid_weights
        self._given: Corners | None = None
        self._last: _Sighting | None = None
        self._neighbours: list[Reading] = []
        self._searched_at: float | None = None
        self._expected: Rows | None = None

    def obey(self, corners: Corners) -> None:
        """Take the board at a person's corners for ours, whether or not one can be found there."""
        self.place = self._given = tuple((x, y) for x, y in geometry.in_turn(corners).tolist())
        self._last, self._neighbours, self._searched_at = None, [], None

    def suggest(self, corners: Corners | None) -> None:
        """Look for the board at these corners next. None says that the camera may be another."""
        if corners and self.place and places.overlap(corners, self.place):
            return
        self._given = self._last = self._searched_at = None
        if corners:
            self.place, self._neighbours = corners, []

    def turn_to(self, reading: Reading) -> None:
        """Take the last board the way up that `reading`, a turn or mirror of it, has it."""
        self.place = reading.corners
        if self._last:
            self._last = replace(self._last, reading=reading)

    def locate(self, frame: Frame, expected: Rows | None) -> Reading | NoBoard:
        """Read our board, the way up that it was. `expected` is the position, if a game is on."""
        self._expected = expected
        since = frame.time - self._searched_at if self._searched_at is not None else -1
        tracked = None if frame.is_photo and not self._given else self._track(frame.image)
        interval = _RECORDED_SEARCH_INTERVAL if self._recorded else _SEARCH_INTERVAL
        search_is_due = frame.is_photo or not 0 <= since < interval
        if tracked and not search_is_due and self._looks_right(tracked):
            return self._accept(tracked)
        self._searched_at = frame.time
        known = self._known()
        search = finder.find_boards(
            self._points.net, self._weights, frame.image, 9, known[0] if known else None
        )
        fresh = [self._sighting(frame.image, view) for view in search.boards]
        fresh += self._confirmed_by_stones(frame.image, search.unclear)
        if frame.is_photo and not tracked and not any(map(self._has_our_stones, fresh)):
            tracked = self._track(frame.image)
        if tracked and not self._stands(tracked, fresh, search.reason, frame.is_photo):
            tracked = None
        ours = self._choose([*fresh, tracked] if tracked else fresh, frame.is_photo)
        if tracked and self._given and not self._last:
            ours = tracked
        self._note_others(fresh, ours)
        if ours and ours.view.in_picture.mean() < _MOSTLY_IN_PICTURE:
            return NoBoard.CUT_OFF
        if ours:
            return self._accept(ours)
        return NoBoard.OTHER_BOARD if fresh else search.reason

    def _track(self, image: Image) -> _Sighting | None:
        if self.place is None:
            return None
        net, grid = self._points.net, geometry.grid_from(self._given or self.place, 9)
        if self._given:
            view = snap(net, self._weights, image, grid, 9)
        else:
            view = settle(net, image, grid, 9)
        if view is None or not (self._given or checks.is_glimpsed(view)):
            return None
        return self._sighting(image, view)

    def _sighting(self, image: Image, view: GridView) -> _Sighting:
        reading = self._points.read(image, view)
        # A board that has stayed in its place keeps its sides, even with no stones to show them.
        if self._last and self.place and places.distance(self.place, view.corners) < _NUDGE:
            return _Sighting(image, view, facing(reading, self.place))
        return _Sighting(image, view, upright(reading))

    def _known(self) -> list[Rows]:
        return [rows for rows in (self._expected, self._last and self._last.reading.rows) if rows]

    def _kinship(self, seen: _Sighting) -> float:
        return max((kinship(seen.reading.rows, rows) for rows in self._known()), default=0)

    def _has_our_stones(self, seen: _Sighting) -> bool:
        return self._kinship(seen) >= SAME_GAME

    def _is_near(self, seen: _Sighting, cells: float) -> bool:
        return self.place is not None and places.distance(self.place, seen.view.corners) < cells

    def _fits(self, seen: _Sighting) -> bool:
        """Whether it is as good a fit as this table gives."""
        usual = flaws(self._last.view) if self._last and self._is_near(seen, _UNMOVED) else 0
        return checks.is_grid(seen.view) and flaws(seen.view) < usual + FEW_FLAWS

    def _looks_right(self, tracked: _Sighting) -> bool:
        """Whether a search could find nothing better."""
        view, reading = tracked.view, tracked.reading
        if self._given:
            return checks.may_state_points(view, reading.covered)
        if reading.covered:
            # Bare table can pass for a sleeve, when it lies where the board used to be.
            agree = not self._last or agrees(reading.rows, self._last.reading.rows)
            return agree and not checks.has_slipped(view)
        if not self._fits(tracked) or self._is_neighbour(tracked, is_photo=False):
            return False
        if self._has_our_stones(tracked):
            return True
        return not self._expected and scoring.score(self._weights, view) >= FINAL_SCORE

    def _confirmed_by_stones(self, image: Image, unclear: tuple[GridView, ...]) -> list[_Sighting]:
        """Where the edges leave a doubt of a line, only the true grid shows the known position."""
        if not self._known():
            return []
        seen = (self._sighting(image, view) for view in unclear[:_MOST_UNCLEAR])
        ours = (
            one for one in seen if flaws(one.view) < 3 * FEW_FLAWS and self._has_our_stones(one)
        )
        return list(islice(ours, 1))

    def _stands(
        self, tracked: _Sighting, fresh: list[_Sighting], reason: NoBoard, is_photo: bool
    ) -> bool:
        """Whether the tracked fit holds its own against a search."""
        view, reading = tracked.view, tracked.reading
        is_replaced = any(places.overlap(view.corners, seen.view.corners) for seen in fresh)
        if self._given:
            # A person's corners give way only if nothing can be read by them.
            return not is_replaced or checks.may_state_points(view, reading.covered)
        if self._fits(tracked) and self._has_our_stones(tracked):
            return True
        if is_replaced:
            return False
        if reading.covered:
            return not (is_photo and checks.has_slipped(view))
        if checks.has_slipped(view):
            return False
        if scoring.score(self._weights, view) >= BOARD_SCORE:
            return reason is not NoBoard.UNCLEAR_GRID or self._is_near(tracked, _UNMOVED)
        # Too little shows to find it by, or it is part of a larger board: it must not have moved.
        legible = 2 * "".join(reading.rows).count("?") < 81
        same_stones = self._last is not None and agrees(reading.rows, self._last.reading.rows)
        credible = same_stones or reason in _LARGER or self._last is None
        return legible and credible and self._is_near(tracked, _UNMOVED)

    def _choose(self, candidates: list[_Sighting], is_photo: bool) -> _Sighting | None:
        free = [seen for seen in candidates if not self._is_neighbour(seen, is_photo)]
        if kin := [seen for seen in free if self._has_our_stones(seen)]:
            return max(kin, key=self._merit)
        for seen in free:
            # Until our board has been seen, its place is only where it was on another day.
            strict = self._expected and self._last
            if self._is_near(seen, _NUDGE) if strict else self._overlaps_place(seen):
                return seen
        return next((seen for seen in free if self._may_be_ours(seen, is_photo)), None)

    def _merit(self, seen: _Sighting) -> tuple[bool, bool, float]:
        """Two tables may have the same opening, so the place comes before the finer points."""
        of_the_game = self._expected and kinship(seen.reading.rows, self._expected) >= SAME_GAME
        return bool(of_the_game), self._overlaps_place(seen), self._kinship(seen)

    def _overlaps_place(self, seen: _Sighting) -> bool:
        return self.place is not None and places.overlap(self.place, seen.view.corners)

    def _is_neighbour(self, seen: _Sighting, is_photo: bool) -> bool:
        ours, here = self._kinship(seen), self._overlaps_place(seen)
        if here and ours >= SAME_GAME:
            return False
        for neighbour in self._neighbours:
            theirs = kinship(seen.reading.rows, neighbour.rows)
            if places.overlap(neighbour.corners, seen.view.corners):
                if theirs >= SAME_GAME or not (ours >= SAME_GAME or here or is_photo):
                    return True
            # Between games, people point the camera at the board that they want.
            elif theirs >= SAME_GAME and theirs > ours and (self._expected or is_photo):
                return True
        return False

    def _may_be_ours(self, seen: _Sighting, is_photo: bool) -> bool:
        """For a board of which neither the stones nor the place say anything."""
        if self._last and not is_photo and not self._overlaps_place(seen):
            before = look(self._points.net, self._last.image, seen.view.grid, 9)
            if (
                checks.is_glimpsed(before)
                and checks.is_distinct(before)
                and not checks.is_misfit(before)
            ):
                return False
        if self._expected is None:
            return True
        if self._last and not (is_photo or self._recorded):
            return False
        text = "".join(seen.reading.rows)
        is_full = text.count("X") + text.count("O") >= _FULL_BOARD
        return is_full or resembles_somehow(seen.reading.rows, self._expected)

    def _note_others(self, fresh: list[_Sighting], ours: _Sighting | None) -> None:
        others = [
            seen.reading
            for seen in fresh
            if not (ours and places.overlap(ours.view.corners, seen.view.corners))
        ]
        self.others = tuple(other.corners for other in others)
        if ours:
            # One that is hidden just now is remembered, unless the camera has moved ours there.
            taken = (ours.view.corners, *self.others)
            unseen = [
                old
                for old in self._neighbours
                if not any(places.overlap(old.corners, corners) for corners in taken)
            ]
            self._neighbours = [*others, *unseen][:_MOST_NEIGHBOURS]

    def _accept(self, seen: _Sighting) -> Reading:
        view, reading = seen.view, replace(seen.reading, others=self.others)
        if not checks.may_state_points(view, reading.covered):
            return reading.unstated()
        if not reading.covered:
            self._last, self._given = seen, None if checks.is_grid(view) else self._given
        if not reading.covered or not self._is_near(seen, _NUDGE):
            self.place = reading.corners
        return reading
