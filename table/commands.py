"""The players' commands that change a game."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from referee.errors import IllegalMove, NoBoardSeen, NotNow, RefereeError
from referee.rules.moves import Prisoners
from referee.rules.opening import random_opening
from referee.tracking.follower import Follower, Step
from table import archive
from table.errors import Refusal, Refused
from table.keeper import Keeper
from table.request import Request

_Decision = Callable[[Follower, Request], Step]

_ON_ANY_GAME: dict[str, _Decision] = {
    "move": lambda follower, ask: follower.enter(ask.move()),
    "replace": lambda follower, ask: follower.replace(ask.integer("number"), ask.move()),
    "confirm": lambda follower, ask: follower.confirm(ask.integer("number")),
    "take-back": lambda follower, ask: follower.take_back(ask.integer("number")),
    "names": lambda follower, ask: Step(follower),
}

_ON_THIS_GAME: dict[str, _Decision] = {
    **_ON_ANY_GAME,
    "let-stand": lambda follower, ask: follower.let_stand(ask.prisoners()),
    "correct": lambda follower, ask: follower.correct(ask.points()),
    "answer": lambda follower, ask: follower.answer(ask.integer("choice")),
    "finish": lambda follower, ask: follower.finalise(),
    "rules": lambda follower, ask: follower.with_rules(ask.rules(follower.rules)),
}

_STARTING = ("new-game", "rematch", "start-here")


def obey(keeper: Keeper, request: Request) -> None:
    """Carry out a command, or raise `Refused` having changed nothing."""
    if request.type not in _ON_THIS_GAME and request.type not in _STARTING:
        raise Refused(Refusal.INVALID, "There is no such command.")
    try:
        if request.has("game") and not keeper.is_current(request.integer("game")):
            _amend_past(keeper, request)
            return
        _check_revision(request, keeper.revision)
        if request.type in _STARTING:
            _start(keeper, request)
            return
        step = _ON_THIS_GAME[request.type](keeper.follower, request)
        if request.type == "names":
            keeper.rename(request.names(keeper.next_names))
        keeper.commit(step, {"command": request.type})
    except RefereeError as error:
        raise Refused(_refusal_for(error), str(error)) from error


def _check_revision(request: Request, revision: int) -> None:
    if request.integer("revision") != revision:
        raise Refused(Refusal.STALE, "The game has just changed. Look at it again first.")


def _amend_past(keeper: Keeper, request: Request) -> None:
    saved = archive.load(keeper.ledger, request.integer("game"))
    _check_revision(request, saved.revision)
    if request.type not in _ON_ANY_GAME:
        raise Refused(Refusal.NOT_NOW, "That game is no longer on the table.")
    step = _ON_ANY_GAME[request.type](Follower.resume(saved.game), request)
    if request.type == "names":
        saved = replace(
            saved, header=replace(saved.header, names=request.names(saved.header.names))
        )
    keeper.amend_past(saved, step, {"command": request.type})


def _start(keeper: Keeper, request: Request) -> None:
    names = request.names(keeper.next_names)
    rules = request.rules(keeper.follower.rules)
    follower = keeper.follower
    by_hand = _is_by_hand(keeper, request)
    if request.type == "rematch" and not request.has("names"):
        names = names.swapped()
    board = request.board()
    if request.type == "start-here":
        number, prisoners = request.integer("number"), request.prisoners() or Prisoners()
    elif by_hand:
        number, prisoners = 1, Prisoners()
        board = board or random_opening(secrets.randbits(32))
    else:
        keeper.start(follower.new_game(rules), names, request.type)
        return
    # A referee that has seen no board does not wait for the real one to match.
    referee = Follower(rules) if by_hand else follower.with_rules(rules).follower
    keeper.start(referee.start_from(board, number, prisoners), names, request.type, by_hand=by_hand)


def _is_by_hand(keeper: Keeper, request: Request) -> bool:
    if not request.has("mode"):
        return request.type == "rematch" and keeper.by_hand
    if request.text("mode") not in ("camera", "by-hand"):
        raise Refused(Refusal.INVALID, 'The command\'s "mode" must be "camera" or "by-hand".')
    return request.text("mode") == "by-hand"


def _refusal_for(error: RefereeError) -> Refusal:
    if isinstance(error, IllegalMove):
        return Refusal.ILLEGAL
    if isinstance(error, NoBoardSeen):
        return Refusal.NO_BOARD
    return Refusal.NOT_NOW if isinstance(error, NotNow) else Refusal.INVALID
