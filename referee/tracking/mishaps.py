"""Explaining a board by a slip that is no foul: a stone knocked or lost, or other house rules."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain

from referee.judging.matching import appeared, fitting_turns, slides
from referee.judging.sequences import like_one_move
from referee.rules.board import Board
from referee.rules.house_rules import LAST_MOVE
from referee.rules.moves import NO_PRISONERS, MoveKind
from referee.rules.points import EDGE, Mask, beside, in_lines, in_one_line
from referee.rules.position import Position
from referee.tracking import costs
from referee.tracking.game import Game, Note, NoteCode, RecordedTurn
from referee.tracking.hypothesis import Hypotheses, Hypothesis
from referee.tracking.legal_play import carried_on, next_move
from referee.tracking.sighting import Sighting


def nudged(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """One stone slid into a gap, and nothing else happened."""
    board, seen = old.game.board, sighting.board
    if board.clashes(seen).bit_count() <= 2 and not old.game.finished:
        for pair, unslid in slides(board, seen):
            if board.fits(unslid):
                yield _with_slide(replace(old.settled(), seen=sighting.ref), pair, costs.NUDGE)


def dropped(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """One stone is gone by accident, and counts for nobody.

    That is a guess for an inner stone, and if too few moves are left to show whose turn it was.
    """
    game, seen = old.game, sighting.board
    gone = game.board.clashes(seen)
    if gone.bit_count() == 1 and not gone & seen.occupied and game.turns and not game.finished:
        guess = not gone & EDGE or game.next_number >= LAST_MOVE - 1
        game = game.with_accident(game.board.without(gone), uncertain=guess)
        cost = costs.DROPPED_FROM_EDGE if gone & EDGE else costs.DROPPED
        yield Hypothesis(game, old.paid + cost, seen=sighting.ref)


def knocked(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """A move was made or carried on, and one stone slid into a gap as well."""
    board = old.game.board
    if not in_lines(appeared(board, sighting.board), 2):
        return
    for pair, unslid in _one_line_but_for_a_slide(board, sighting.board):
        before = Sighting(unslid, sighting.ref, sighting.stood)
        for new in chain(carried_on(old, before), next_move(old, before)):
            near = new.game.turns[-1].scratch and pair & beside(board.clashes(new.game.board))
            if not near and new.game.finished:
                new = new.guessing()  # No later move can confirm it.
            yield _with_slide(new, pair, costs.KNOCK if near else costs.DISTANT_KNOCK)


@lru_cache(maxsize=32)
def _one_line_but_for_a_slide(board: Board, seen: Board) -> tuple[tuple[Mask, Board], ...]:
    return tuple(
        (pair, unslid)
        for pair, unslid in slides(board, seen)
        if not board.fits(unslid) and like_one_move(board, unslid)
    )


def put_back(old: Hypothesis) -> Hypotheses:
    """With the stone that had just been knocked in its place again."""
    accident = old.game.accident
    if accident and accident.prisoners == NO_PRISONERS:
        yield old.settled(old.game.without_accident()).paying(costs.PUTTING_BACK)


def under_other_rules(old: Hypothesis, *, even_if_chosen: bool = False) -> Hypotheses:
    """The same game so far, if the players follow another house rule than the one that is set."""
    game = old.game
    fixed = frozenset() if even_if_chosen else game.chosen
    if game.next_number == 1 and "first" not in fixed:
        yield old.settled(game.with_other_first()).paying(costs.OTHER_FIRST)
    if "gaps" not in fixed and (other := _with_other_gaps(game)):
        yield old.settled(other).paying(costs.OTHER_GAPS)


def against_chosen_gaps(game: Game, seen: Board) -> bool:
    """Whether `seen` is a move only under the rule for gaps that the players chose against."""
    if "gaps" not in game.chosen or game.finished or fitting_turns(game.position, seen):
        return False
    other = _with_other_gaps(game)
    return other is not None and bool(fitting_turns(other.position, seen))


def _with_slide(old: Hypothesis, pair: Mask, cost: float) -> Hypothesis:
    board = old.game.board
    black, white = (s ^ pair if s & pair else s for s in (board.black, board.white))
    diagonal = not in_one_line(pair)
    new = replace(old, game=old.game.with_accident(Board(black, white)), grace=0.0)
    return new.paying(cost + costs.DIAGONALLY * diagonal)


def _with_other_gaps(game: Game) -> Game | None:
    """The game under the other rule for gaps, or None if a move so far has told them apart."""
    rules = replace(game.rules, gaps=game.rules.gaps.other)
    again = []
    for was in reversed(game.turns):
        position = Position(was.before, was.number, rules)
        fitting = fitting_turns(position, was.after)
        if not fitting and was.kind is not MoveKind.RULING:
            return None
        again.append((was, position, fitting))
    turns, fouls = [], game.violations
    for was, position, fitting in reversed(again):
        if was.kind is MoveKind.RULING and not (fitting and was.uncertain and not was.unseen):
            turns.append(replace(was, position=position))
        elif was.kind is MoveKind.RULING:
            # What passed for a foul that was let stand is a legal move under this rule.
            fouls = tuple(foul for foul in fouls if foul.number != was.number)
            turns.append(RecordedTurn.of(fitting[0], was.seen_before, was.seen_after))
        else:
            same = next((turn for turn in fitting if turn.move == was.move), fitting[0])
            turns.append(was.played_as(same))
    game = replace(game, rules=rules, turns=tuple(turns), violations=fouls)
    return game.toggling(Note(NoteCode.GAPS_CHANGED, game.next_number))
