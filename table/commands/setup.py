"""Commands that start games, and set their names and house rules."""

import secrets
import unicodedata
from dataclasses import asdict, replace
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, field, structs

from engine.values import Level
from referee.rules.board import Board, Colour
from referee.rules.house_rules import MAX_HANDICAP, Rules
from referee.rules.opening import random_opening
from referee.tracking.follower import Follower
from storage.rows import Computer, Names, Terms
from table.choices import NO_CHOICES, RuleChoices
from table.commands.command import Context, TableCommand
from table.commands.moves import PrisonerCounts
from table.commands.target import InPlaceOfGame, game_on_table, past_game
from table.errors import Refusal, Refused
from table.handicaps import following_players, handicap_of
from table.live_game import Current
from table.next_game import without_computer
from table.roles import Role

MAX_NAME_LENGTH = 40
"""Characters: a full name with a club's, and still one line of a tablet."""

_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")
"""Control characters, halves of surrogate pairs and line breaks."""

_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800\ufffc"
"""Unicode counts these as letters or symbols, but they draw nothing."""


def checked_name(text: str) -> str:
    """The name without outer spaces, or "" if none of it is visible.

    Raises `ValueError` if it cannot be shown.
    """
    name = text.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name may have at most {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(character) in _UNSHOWABLE for character in name):
        raise ValueError("a name must be one line, with no control characters")
    return name if any(map(_is_visible, name)) else ""


def _is_visible(character: str) -> bool:
    is_mark_or_space = unicodedata.category(character) in ("Cf", "Mn", "Me", "Zs")
    return not is_mark_or_space and character not in _BLANK_LETTERS


class NameChoices(Struct):
    """None leaves a name as it was. One that is a listed player's stands for that player."""

    black: str | None = None
    white: str | None = None

    def __post_init__(self) -> None:
        self.over(Names())

    def over(self, names: Names, terms: "TermChoices | None" = None) -> Names:
        """With no new `terms`, a handicap follows a player who has changed colours."""
        if terms:
            return self._named(terms.over(names))
        return following_players(names, self._named(names))

    def _named(self, names: Names) -> Names:
        for colour, typed in zip(Colour, (self.black, self.white), strict=True):
            if typed is not None and checked_name(typed) != names.of(colour):
                names = names.with_name(colour, checked_name(typed))
        if names.computer and names.black and names.white:
            raise Refused(Refusal.INVALID, "The computer has no name. Name only its opponent.")
        return _seated(names)


class TermChoices(Struct):
    computer: Computer | None = None
    handicap: Annotated[int, Meta(ge=-MAX_HANDICAP, le=MAX_HANDICAP)] = 0

    def __post_init__(self) -> None:
        if self.computer and self.computer.level not in tuple(Level):
            raise ValueError(f"the computer's level is from {min(Level)} to {max(Level)}")

    def over(self, names: Names) -> Names:
        terms = Terms(self.computer, self.handicap)
        return _seated(structs.replace(names, terms=UNSET if terms == Terms() else terms))


def _seated(names: Names) -> Names:
    """Clear the name on the computer's side. If its opponent has no name, it moves there."""
    if names.computer is None:
        return names
    colour = names.computer.colour
    if not names.of(colour.opponent):
        names = structs.replace(names.swapped(), terms=names.terms)
    return names.with_name(colour, "")


class _Start(InPlaceOfGame, kw_only=True):
    names: NameChoices | None = None
    rules: RuleChoices = NO_CHOICES
    mode: Literal["camera", "by-hand"] | None = None
    board: list[str] | None = None
    """The opening. A camera waits until the real board matches it."""
    terms: TermChoices | None = None


class NewGame(_Start, tag="new-game"):
    role = Role.PLAYER

    def run(self, context: Context) -> None:
        was_by_hand = context.game.current.by_hand
        with game_on_table(context, self):
            _start(context, self, context.game.setup.names, by_hand=self.mode == "by-hand")
        if was_by_hand and self.mode != "by-hand":
            # The stones may be laid out already, and the referee was not shown them.
            context.camera.read_anew()


class Rematch(_Start, tag="rematch"):
    """The next game as it is set up, with the colours swapped unless they already are.

    With a `board` it is a return game, which swaps them even if a name has been edited since.
    """

    role = Role.PLAYER

    def run(self, context: Context) -> None:
        with game_on_table(context, self):
            current = context.game.current
            names = current.setup.names
            if self.board and current.header and not self.names:
                names = _for_return_game(names, current.header.names)
            elif current.may_swap and not self.names:
                names = names.swapped()
            if (
                current.unfinished
                and not current.revision.has_moves
                and not (self.mode or self.board)
            ):
                # The stones were laid out first, and have started the game already.
                _set_up(context, self.names.over(names) if self.names else names, self.rules)
            else:
                _start(context, self, names, by_hand=_stays_by_hand(current, self))


class StartHere(_Start, tag="start-here"):
    role = Role.PLAYER
    number: int
    prisoners: PrisonerCounts = field(default_factory=PrisonerCounts)

    def run(self, context: Context) -> None:
        with game_on_table(context, self):
            current = context.game.current
            _start(context, self, current.setup.names, by_hand=_stays_by_hand(current, self))


class SetUpNext(TableCommand, tag="next-game"):
    """For the next game, and for the one on the table if it has no move yet."""

    role = Role.PLAYER
    names: NameChoices = field(default_factory=NameChoices)
    rules: RuleChoices = NO_CHOICES
    terms: TermChoices | None = None

    def run(self, context: Context) -> None:
        with context.game.changing() as live:
            _set_up(context, self.names.over(live.setup.names, self.terms), self.rules)


class Rename(TableCommand, tag="names"):
    role = Role.PLAYER
    names: NameChoices = field(default_factory=NameChoices)
    game: int | None = None
    """None is the game in play or, between games, the next."""

    def run(self, context: Context) -> None:
        with context.game.changing() as live:
            past, current = past_game(live, self.game), live.current
            if past is not None:
                names = live.recognised(self.names.over(past.header.names))
                header = structs.replace(past.header, names=names)
                live.writer.amend(header, past.game, context.cause)
            elif current.header and (self.game is not None or current.unfinished):
                live.rename(self.names.over(current.header.names), context.cause)
            else:
                live.name_next(self.names.over(live.setup.names))


class ChooseRules(TableCommand, tag="rules"):
    role = Role.PLAYER
    rules: RuleChoices = NO_CHOICES
    at_once: bool = False
    """Apply them to the game in play too, even if it has moves."""

    def run(self, context: Context) -> None:
        with context.game.changing() as live:
            _set_rules(context, self.rules, at_once=self.at_once and bool(live.current.unfinished))


def _for_return_game(next_up: Names, played: Names) -> Names:
    if next_up == without_computer(played):
        return played.swapped()
    pairs = ((next_up.black, played.white), (next_up.white, played.black))
    has_swapped = played.black != played.white and any(a and a == b for a, b in pairs)
    if played.computer and next_up.computer:
        has_swapped = next_up.computer.colour is not played.computer.colour
    return next_up if has_swapped else next_up.swapped()


def _stays_by_hand(current: Current, ask: _Start) -> bool:
    if ask.mode is not None:
        return ask.mode == "by-hand"
    has_turned_to_camera = current.header is None and current.follower.seen is not None
    return current.setup.by_hand and not has_turned_to_camera


def _start(context: Context, ask: _Start, names: Names, *, by_hand: bool) -> None:
    follower = context.game.follower
    names = (ask.names or NameChoices()).over(names, ask.terms)
    rules = ask.rules.over(follower.rules)
    follower = _choosing(follower, rules)
    rules = replace(rules, handicap=handicap_of(names))
    board = None if ask.board is None else Board.from_rows(ask.board)
    # A game with no camera gets a fresh referee. One that had seen a board would wait for the real
    # board to match.
    referee = Follower(rules) if by_hand else follower.with_rules(rules).follower
    if isinstance(ask, StartHere):
        step = referee.start_from(board, ask.number, ask.prisoners.value)
    elif by_hand or board:
        step = referee.start_from(board or random_opening(secrets.randbits(32)))
    else:
        step = follower.new_game(rules)
    game = step.follower.game
    if game is not None and not all(map(game.start.stones, Colour)):
        raise Refused(Refusal.INVALID, "A game needs stones of both colours on the board.")
    context.game.start(step, names, context.cause, by_hand=by_hand)


def _set_up(context: Context, names: Names, rules: RuleChoices) -> None:
    _set_rules(context, rules, at_once=False)
    context.game.name_next(names)
    if not context.game.current.revision.has_moves:
        context.game.rename(names, context.cause)


def _set_rules(context: Context, choices: RuleChoices, *, at_once: bool) -> None:
    follower = context.game.follower
    rules = choices.over(follower.rules)
    if rules == follower.rules and follower.phase.is_over:
        # Or seating a tournament's next pair would add an empty event to the last game.
        return
    context.game.commit(
        _choosing(follower, rules).with_rules(rules, at_once=at_once), context.cause
    )


def _choosing(follower: Follower, rules: Rules) -> Follower:
    """Mark the house rules that change as chosen, so that the referee never adopts others.

    A form sends every rule, so the unchanged ones do not count as chosen.
    """
    changed = {
        name for name, value in asdict(rules).items() if value != getattr(follower.rules, name)
    }
    return replace(follower, chosen=follower.chosen | changed)
