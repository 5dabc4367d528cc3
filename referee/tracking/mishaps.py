"""Explaining a board by a slip: a knocked stone, other house rules, a foul, and playing on."""

from dataclasses import replace
from itertools import chain

from referee.judging.fouls import Foul, carried_on_foul, name_foul
from referee.judging.matching import appeared, fitting_turns, slides
from referee.rules.board import Board, Colour
from referee.rules.house_rules import FIRST_CAPTURE_MOVE, LAST_MOVE, LONGEST_PUSH
from referee.rules.moves import NO_PRISONERS, FoulReason, MoveKind, Prisoners, Ruling
from referee.rules.opening import FILLED
from referee.rules.points import EDGE, Mask, beside, in_lines, in_one_line, mask_of
from referee.rules.position import Position
from referee.tracking import costs
from referee.tracking.game import Game, Note, NoteCode, RecordedTurn
from referee.tracking.hypothesis import (
    Hypotheses,
    Hypothesis,
    Sighting,
    Stance,
    toggled,
    with_other_first,
)
from referee.tracking.legal_play import MOST_RECOVERED, carried_on, hidden_changes, next_move

_MOST_UNKNOWN_MOVES = 8
_BAD_PUSHES = (FoulReason.TOO_FAR, FoulReason.NOT_STRAIGHT, FoulReason.UNEXPLAINED)
_FAR_FROM_THE_MOVE = costs.NUDGE + costs.UNSEEN_TOO
"""The cost of a stone that slid elsewhere on the board, with no still board between."""


def nudged(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """One stone slid into a gap, and nothing else happened."""
    board, seen = old.game.board, sighting.board
    if board.clashes(seen).bit_count() <= 2 and not old.game.finished:
        for pair, unslid in slides(board, seen):
            if board.fits(unslid):
                yield _with_slide(replace(old.settled(), seen=sighting.ref), pair, costs.NUDGE)


def dropped(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """One stone is gone by accident. That it counts for nobody is a guess."""
    game, seen = old.game, sighting.board
    gone = game.board.clashes(seen)
    if gone.bit_count() == 1 and not gone & seen.occupied and game.turns and not game.finished:
        game = game.with_accident(game.board.without(gone), uncertain=True)
        yield Hypothesis(game, old.cost + costs.DROPPED, seen=sighting.ref)


def has_just_dropped_from_edge(old: Hypothesis) -> bool:
    accident = old.game.accident
    if accident is None or len(accident.points) != 1 or old.stance is not Stance.SETTLED:
        return False
    return bool(mask_of(accident.points) & EDGE & accident.board.empty)


def knocked(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """A move was made or carried on, and one stone slid into a gap as well."""
    board = old.game.board
    if not in_lines(appeared(board, sighting.board), 2):
        return
    for pair, unslid in slides(board, sighting.board):
        if in_one_line(appeared(board, unslid)) and not board.fits(unslid):
            before = replace(sighting, board=unslid)
            for new in chain(carried_on(old, before), next_move(old, before)):
                near = pair & beside(board.clashes(new.game.board))
                if not near and new.game.finished:
                    new = new.guessing()  # No later move will bear it out.
                yield _with_slide(new, pair, costs.KNOCK if near else _FAR_FROM_THE_MOVE)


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
        yield old.settled(with_other_first(game)).paying(costs.OTHER_FIRST)
    if "gaps" not in fixed and (other := _with_other_gaps(game)):
        yield old.settled(other).paying(costs.OTHER_GAPS)


def against_chosen_gaps(game: Game, seen: Board) -> bool:
    """Whether `seen` is a move only under the rule for gaps that the players chose against."""
    if "gaps" not in game.chosen or game.finished or fitting_turns(game.position, seen):
        return False
    other = _with_other_gaps(game)
    return other is not None and bool(fitting_turns(other.position, seen))


def overdone(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The last move was taken too far: a fourth point, or a wrongful lift."""
    game, last = old.game, old.last_turn
    foul = carried_on_foul(last, sighting.board) if last and not game.accident else None
    if foul and foul.like_a_move:
        yield from _in_foul(old, sighting, foul, costs.OVERDOING)
    elif foul and not game.finished:
        # Stones lifted just after a push were more likely lifted by the same player.
        cost = costs.of_stray_lift(game.board.clashes(sighting.board))
        yield from _in_foul(old, sighting, foul, cost - costs.STAGE)


def fouled(old: Hypothesis, sighting: Sighting) -> Hypotheses:
    """The next move was a foul. Some foul always fits, unless the game is finished."""
    position, seen = old.game.position, sighting.board
    if old.game.finished:
        return
    foul = name_foul(position, seen)
    # A second move in a row may be named for something else that it looks like.
    if foul.reason is not FoulReason.WRONG_PLAYER and (second := _second_move(position, seen)):
        if position.number == FIRST_CAPTURE_MOVE - 1:
            foul = second
        else:
            yield from _in_foul(old, sighting, second, _cost_of(second) + costs.STAGE)
    # Nobody is blamed for a push that looks just like a legal one.
    pushed = foul.reason in _BAD_PUSHES or foul.scratch is not None
    if pushed and foul.reason is not FoulReason.WRONG_PLAYER and fitting_turns(position, seen):
        return
    yield from _in_foul(old, sighting, foul, _cost_of(foul))


def _second_move(position: Position, seen: Board) -> Foul | None:
    """The foul, if `seen` is the next move but one. From move 6, that may lift stones."""
    if FIRST_CAPTURE_MOVE - 1 <= position.number < LAST_MOVE:
        for turn in fitting_turns(replace(position, number=position.number + 1), seen):
            changed = turn.after.differences(position.board)
            return Foul(position, FoulReason.WRONG_PLAYER, changed, turn.after, turn.scratch)
    return None


def was_like_a_move(old: Hypothesis) -> bool:
    """Whether the standing foul is also a legal next move, which may just be taken back."""
    if not (old.called and old.odd) or old.game.finished:
        return False
    return bool(fitting_turns(old.game.position, old.odd.board))


def still_fouled(old: Hypothesis, sighting: Sighting, cost: float) -> Hypotheses:
    """The same foul, though the stones have changed."""
    if old.foul:
        foul = replace(old.foul, result=sighting.board.filled_from(old.foul.result))
        new = replace(old.paying(cost), odd=sighting, foul=foul, grace=0.0)
        yield (new := new.having_stood() if sighting.stood else new)
        yield from played_on(new)


def played_on(old: Hypothesis) -> Hypotheses:
    """What the standing foul was, if the players go on from the board as it lies."""
    foul, game = old.foul, old.game
    if foul is None or old.odd is None or (game.finished and foul.reason is not FoulReason.TOO_FAR):
        return
    paid = old.paying(costs.PLAYING_ON)
    twice = list(_moved_twice(old, foul))
    yield from twice
    yield paid.ruled(foul).paying(costs.NO_TURN * bool(twice))
    if foul.like_a_move or game.finished:
        return
    innocent, result = replace(paid.without_foul(), seen=old.odd.ref), foul.result
    if old.rearranging and result.occupied.bit_count() >= FILLED.bit_count():
        notes = (Note(NoteCode.UNEVEN_OPENING, 1),)
        yield innocent.settled(replace(game, start=result, accidents=(), notes=notes))
    else:
        knocked_about = innocent.game.with_accident(result, uncertain=True)
        yield innocent.settled(knocked_about).paying(costs.NO_TURN)
    yield from _after_unknown_moves(old.without_foul(), result, old.odd)


def _moved_twice(old: Hypothesis, foul: Foul) -> Hypotheses:
    game = old.having_stood().game
    # The wrong colour at move 1 means `first=white`, unless the players chose who starts.
    first = 1 if "first" in game.chosen else 2
    if foul.reason is FoulReason.WRONG_PLAYER and old.odd and first <= foul.number < LAST_MOVE:
        # Just after moves that nobody saw, the lost turn may have been one more of them.
        game = game.marked(game.lately_unseen, uncertain=True)
        lost = game.play(Ruling(game.board, NO_PRISONERS)).turns[-1]
        hidden = any(hidden_changes(old.without_foul(), old.odd.unwatched))
        lost = replace(lost, lost=True, uncertain=hidden, seen_before=old.seen, seen_after=old.seen)
        # The foul's cost included choosing a move, which `next_move` is about to add again.
        skipped = old.settled(game.with_turn(lost)).paying(costs.STAGE - costs.CHEAPEST_MOVE)
        for new in next_move(skipped, old.odd):
            yield replace(new, made=2, grace=0.0)


def _after_unknown_moves(old: Hypothesis, result: Board, odd: Sighting) -> Hypotheses:
    """Too many moves were missed to work out, so only the stones that are gone can be counted."""
    game, ref = old.game, odd.ref
    gone = Prisoners.between(game.board, result)
    if any(result.count(colour) > game.board.count(colour) for colour in Colour):
        return
    # Changes in many lines are far more like several moves than like one foul.
    # `old` has paid for an unexplained foul, so this is the difference from that.
    pushed, changed = appeared(game.board, result), game.board.clashes(result)
    scattered = (
        pushed.bit_count() > LONGEST_PUSH and not in_one_line(pushed) and not in_lines(changed, 2)
    )
    cost = -2 * costs.PLAYING_ON if scattered else 2 * costs.PLAYING_ON
    cost += old.cost_of_missing(odd) - costs.UNSEEN
    for count in range(2, min(_MOST_UNKNOWN_MOVES, LAST_MOVE + 1 - game.next_number) + 1):
        if not in_lines(pushed, count + 1):
            continue
        numbers = range(game.next_number, game.next_number + count)
        new = game.with_unknown_moves(count, result, gone)
        new = new.with_turn(replace(new.turns[-1], seen_before=old.seen, seen_after=ref))
        # Two or three legal moves would have been found, had nothing else gone wrong.
        fit = costs.of_stones_gone(gone.total, numbers) + costs.STAGE * (count <= MOST_RECOVERED)
        yield Hypothesis(new, old.cost + cost + fit, made=count, seen=ref)


def _in_foul(old: Hypothesis, sighting: Sighting, foul: Foul, cost: float) -> Hypotheses:
    standing = old.foul if old.called else None
    # Fumbling with the stones after a foul is not another foul.
    if standing and not foul.like_a_move:
        vague = replace(standing, like_a_move=False)
        yield from still_fouled(replace(old, foul=vague), sighting, cost)
    elif standing and (standing.number, standing.reason) == (foul.number, foul.reason):
        yield from still_fouled(old, sighting, cost)
    else:
        new = replace(old.settled(), stance=Stance.FOUL, foul=foul, stood=False)
        yield from still_fouled(new, sighting, cost)


def _cost_of(foul: Foul) -> float:
    board = foul.position.board
    changed = board.clashes(foul.result)
    only_missing = not changed & foul.result.occupied
    if only_missing and (not foul.like_a_move or foul.reason is FoulReason.NOT_STRAIGHT):
        return costs.of_stray_lift(changed)
    if foul.reason is FoulReason.STONES_ADDED:
        return costs.of_unexplained(changed) - costs.PLAYING_ON
    if foul.reason is FoulReason.UNEXPLAINED:
        return costs.of_unexplained(changed)
    if changed.bit_count() == 2 and any(board.fits(back) for _, back in slides(board, foul.result)):
        # One stone in the next gap is more often a nudge than a move out of turn or askew.
        return costs.FOUL + costs.PUTTING_BACK
    if foul.like_a_move:
        return costs.FOUL
    return costs.of_stray_lift(mask_of(foul.points)) + costs.AFTER_A_PUSH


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
    for was in game.turns:
        position = Position(was.before, was.number, rules)
        fitting = fitting_turns(position, was.after)
        if not fitting and was.kind is not MoveKind.RULING:
            return None
        again.append((was, position, fitting))
    turns, fouls = [], game.violations
    for was, position, fitting in again:
        if was.kind is MoveKind.RULING and not (fitting and was.uncertain):
            turns.append(replace(was, position=position))
        else:
            same = next((turn for turn in fitting if turn.move == was.move), fitting[0])
            turn = RecordedTurn.of(same, was.seen_before, was.seen_after)
            if was.kind is MoveKind.RULING:
                fouls = tuple(foul for foul in fouls if foul.number != was.number)
            else:
                turn = replace(turn, uncertain=was.uncertain, confirmed=was.confirmed)
                turn = replace(turn, unseen=was.unseen)
            turns.append(turn)
    notes = toggled(game.notes, Note(NoteCode.GAPS_CHANGED, game.next_number))
    return replace(game, rules=rules, turns=tuple(turns), violations=fouls, notes=notes)
