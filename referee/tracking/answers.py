"""What the players' answers to a question do to the hypotheses of a game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from referee.judging.matching import appeared, has_more_stones
from referee.rules.board import Board, Colour
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, STONES_EACH
from referee.rules.moves import Prisoners, Ruling
from referee.tracking.corrections import going_on_from
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.outages import recounted
from referee.tracking.questions import NextMove
from referee.tracking.stances import Clearing, Sealed, Settled


def with_next_move(contenders: Sequence[Hypothesis], answer: NextMove) -> list[Hypothesis]:
    """The hypotheses that agree, or else the best one with its moves counted again."""
    agreeing = [
        each
        for each in contenders
        if NextMove.of(each.game) == answer
        and (isinstance(each.stance, Settled) or each.game.over)
        and not each.misread
    ]
    return [
        replace(each, game=_with_count_confirmed(each.game))
        for each in agreeing or [_counted_again(contenders[0], answer)]
    ]


def with_first_player(contenders: Sequence[Hypothesis], first: Colour) -> list[Hypothesis]:
    number = contenders[0].game.next_number
    return [e for e in contenders if (e.game.rules.first, e.game.next_number) == (first, number)]


def could_hold(game: Game, seen: Board | None, held: Prisoners) -> bool:
    """Whether so many stones can have left the board. One more allows for an uneven opening."""
    # With more stones than the game left, the next opening is being laid, and it shows nothing.
    left = Board() if seen is None or has_more_stones(seen, game.board) else seen
    return all(
        held.of(player) + left.count(player.opponent)
        <= max(STONES_EACH, game.carried.of(player) + game.start.count(player.opponent)) + 1
        for player in Colour
    )


def with_prisoners(contenders: Sequence[Hypothesis], held: Prisoners) -> Hypothesis:
    """The likeliest hypothesis with that count, or else the best one with its count corrected."""
    best = contenders[0]
    agreeing = (
        each
        for each in contenders
        if (each.game.prisoners, each.game.position.mover) == (held, best.game.position.mover)
        and NextMove.of(each.game) == NextMove.of(best.game)
        and type(each.stance) is type(best.stance)
    )
    chosen = next(agreeing, best)
    # The count bears out the last board, so its moves no longer wait for the next one.
    return replace(chosen, game=_holding(chosen.game, held).vouched_for(), made=0)


def as_told(story: Hypothesis) -> Hypothesis:
    """The account that the players chose, with the moves and the knock in it no longer guesses."""
    game = story.game
    numbers = range(game.next_number - story.made, game.next_number + 1)
    return replace(story, game=game.marked(numbers, uncertain=False))


def _counted_again(best: Hypothesis, answer: NextMove) -> Hypothesis:
    game = best.game
    is_cleared = game.over and isinstance(best.stance, Clearing | Sealed) and not best.extra_moves
    # With most stones still there and a move to come, the clearing was really unseen moves.
    if answer.player and game.stopped and isinstance(best.stance, Clearing):
        is_cleared = best.on_table.occupied.bit_count() <= STONES_EACH
    board = game.board if is_cleared else best.on_table.filled_from(game.board)
    held = game.prisoners + Prisoners.between(game.board, board)
    same_first = answer.player in (None, game.rules.mover(answer.number))
    new = None
    if same_first and board == game.board:
        more = answer.number - game.next_number
        new = recounted(game, more) if more else game
    if new is None:
        start = best.without_foul().game
        if not same_first:
            start = replace(start.before(start.first_number), violations=()).with_other_first()
        new = going_on_from(start, board, answer.number, held)
    if is_cleared:
        return replace(best, game=replace(new, stopped=game.stopped and not new.finished))
    return Hypothesis(new, best.paid, seen=best.odd.ref if best.odd else best.seen)


def _with_count_confirmed(game: Game) -> Game:
    """The game with its count of moves settled. Its prisoners stay in doubt unless they follow."""
    doubted = [
        turn for turn in game.turns if (turn.unseen and not turn.confirmed) or turn.uncertain
    ]
    # Before move 7 every stone that leaves the board is a prisoner, whatever the moves were.
    early = all(
        turn.unknown and _latest_number(game, turn) < FIRST_CAPTURE_MOVE for turn in doubted
    )
    mishaps = any(a.uncertain for a in game.accidents) or any(n.uncertain for n in game.notes)
    counted = game.vouched_for().marked({turn.number for turn in doubted}, uncertain=False)
    if early and not mishaps:
        return counted
    to_count = {turn.number for turn in doubted[-1:] or game.turns[-1:]}
    return counted.marked(to_count, uncertain=False).marked(to_count, uncertain=True)


def _latest_number(game: Game, unknown: RecordedTurn) -> int:
    """Of an unknown move. Moves after it that only took stones off may have been its lift."""
    later = game.turns[unknown.number + 1 - game.first_number :]
    lifts = takewhile(lambda turn: not (turn.unknown or appeared(turn.before, turn.after)), later)
    return unknown.number + len(list(lifts))


def _holding(game: Game, held: Prisoners) -> Game:
    """Stones that are not held were void in the unknown moves, or else the count is just set."""
    change = held - game.prisoners
    for index, turn in reversed(list(enumerate(game.turns))):
        gone, counted = Prisoners.between(turn.before, turn.after), turn.prisoners + change
        if turn.unknown and counted.possible and (gone - counted).possible:
            ruled: RecordedTurn = turn.played_as(turn.position.play(Ruling(turn.after, counted)))
            return replace(game, turns=(*game.turns[:index], ruled, *game.turns[index + 1 :]))
    return game.with_accident(game.board, change)
