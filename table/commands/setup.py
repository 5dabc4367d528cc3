"""Commands that start, name and delete games."""

import secrets
import unicodedata
from typing import Any, Literal

from msgspec import Struct, field, structs

from referee.rules.board import Board
from referee.rules.opening import random_opening
from referee.tracking.follower import Follower, Step
from storage.rows import Names
from table import saved_games
from table.choices import NO_CHOICES, RuleChoices
from table.commands.command import Command, Context
from table.commands.moves import PrisonerCounts
from table.commands.target import OnGame, any_game, decide_on_table, game_on_table
from table.roles import Role

MAX_NAME_LENGTH = 40
"""Characters: a full name with a club's, and still one line of a tablet."""

_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")
"""Control characters, halves of surrogate pairs and line breaks."""


def checked_name(text: str) -> str:
    """The name without outer spaces. Raises `ValueError` if it cannot be shown."""
    name = text.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name may have at most {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(character) in _UNSHOWABLE for character in name):
        raise ValueError("a name must be one line, with no control characters")
    return name


class NameChoices(Struct):
    """None leaves a name as it was."""

    black: str | None = None
    white: str | None = None

    def __post_init__(self) -> None:
        self.over(Names())

    def over(self, names: Names) -> Names:
        return Names(
            names.black if self.black is None else checked_name(self.black),
            names.white if self.white is None else checked_name(self.white),
        )


class NewGame(OnGame, kw_only=True):
    names: NameChoices | None = None
    rules: RuleChoices = NO_CHOICES
    mode: Literal["camera", "by-hand"] | None = None
    board: list[str] | None = None


class StartHere(NewGame):
    number: int
    prisoners: PrisonerCounts = field(default_factory=PrisonerCounts)


class Rename(OnGame):
    names: NameChoices = field(default_factory=NameChoices)


class ChooseRules(OnGame):
    rules: RuleChoices = NO_CHOICES


class DeleteGame(Struct):
    game: int


def _new_game(context: Context, ask: NewGame) -> None:
    with game_on_table(context, ask):
        _start(context, ask, context.game.current.next_names, by_hand=ask.mode == "by-hand")


def _rematch(context: Context, ask: NewGame) -> None:
    with game_on_table(context, ask):
        current = context.game.current
        names = current.next_names if ask.names else current.next_names.swapped()
        _start(context, ask, names, by_hand=ask.mode == "by-hand" if ask.mode else current.by_hand)


def _start(context: Context, ask: NewGame, names: Names, *, by_hand: bool) -> None:
    follower = context.game.follower
    rules = ask.rules.over(follower.rules)
    board = None if ask.board is None else Board.from_rows(ask.board)
    # A referee that has seen no board does not wait for the real one to match.
    referee = Follower(rules) if by_hand else follower.with_rules(rules).follower
    if isinstance(ask, StartHere):
        step = referee.start_from(board, ask.number, ask.prisoners.value)
    elif by_hand:
        step = referee.start_from(board or random_opening(secrets.randbits(32)))
    else:
        step = follower.new_game(rules)
    names = ask.names.over(names) if ask.names else names
    context.game.start(step, names, context.cause, by_hand=by_hand)


def _rename(context: Context, ask: Rename) -> None:
    live = context.game
    with any_game(context, ask) as past:
        if past is None:
            live.rename(ask.names.over(live.current.next_names))
            live.commit(Step(live.follower), context.cause)
        else:
            header = structs.replace(past.header, names=ask.names.over(past.header.names))
            live.amend_past(header, past.game, context.cause)


def _choose_rules(context: Context, ask: ChooseRules) -> None:
    decide_on_table(context, ask, lambda old: old.with_rules(ask.rules.over(old.rules)))


def _delete(context: Context, ask: DeleteGame) -> None:
    with context.game.changing() as live:
        live.delete(saved_games.find(live.buffer, ask.game).header.id)


COMMANDS: tuple[Command[Any], ...] = (
    Command("new-game", Role.PLAYER, NewGame, _new_game),
    Command("rematch", Role.PLAYER, NewGame, _rematch),
    Command("start-here", Role.PLAYER, StartHere, _new_game),
    Command("names", Role.PLAYER, Rename, _rename),
    Command("rules", Role.PLAYER, ChooseRules, _choose_rules),
    Command("delete", Role.PLAYER, DeleteGame, _delete),
)
