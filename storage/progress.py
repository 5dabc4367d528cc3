"""How far each listed player has come in the lessons and on the puzzle ladder."""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct, field, structs

from storage.store import MAX_ID, Store

MOST_STARS = 3
_MOST_TASKS = 200
"""Several times as many as there are, so that a stray request cannot fill the database."""

Count = Annotated[int, Meta(ge=0, le=MAX_ID)]
TaskKey = Annotated[str, Meta(pattern=r"\A[a-z-]{1,30}(/[0-9]{1,2})?\Z")]
Stars = Annotated[int, Meta(ge=1, le=MOST_STARS)]


class LessonProgress(Struct, frozen=True):
    stars: Annotated[dict[TaskKey, Stars], Meta(max_length=_MOST_TASKS)] = field(
        default_factory=dict
    )
    """By stage and task, such as "push/2". The game against Beginner is "game"."""
    rung: Annotated[int, Meta(ge=1, le=_MOST_TASKS)] = 1
    puzzle: Count = 0
    """The seed of the ladder's next puzzle, or 0 before the first."""

    def with_stars_of(self, other: "LessonProgress") -> Self:
        """The better of the two for each task."""
        stars = {key: max(number, other.stars.get(key, 0)) for key, number in self.stars.items()}
        return structs.replace(self, stars=other.stars | stars)


def all_progress(store: Store) -> dict[int, LessonProgress]:
    rows = store.select("SELECT player, progress FROM progress")
    return {player: msgspec.json.decode(text, type=LessonProgress) for player, text in rows}


def load_progress(store: Store, player: int) -> LessonProgress:
    rows = store.select("SELECT progress FROM progress WHERE player = ?", player)
    return msgspec.json.decode(rows[0][0], type=LessonProgress) if rows else LessonProgress()


def save_progress(store: Store, player: int, progress: LessonProgress) -> None:
    with store.transaction() as connection:
        text = msgspec.json.encode(progress).decode()
        connection.execute("REPLACE INTO progress (player, progress) VALUES (?, ?)", (player, text))
