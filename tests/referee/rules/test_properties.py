from hypothesis import assume, given, settings
from hypothesis import strategies as st

from referee.formats.notation import format_move, parse_move
from referee.formats.records import MoveInput, convert, move_of, turn_to_json
from referee.judging.matching import fitting_turns
from referee.judging.sequences import lead_ins
from referee.judging.verdict import Legal, judge
from referee.rules.board import Board, Colour
from referee.rules.evidence import evidence
from referee.rules.position import Position
from tests.referee.boards import any_turn

few = settings(max_examples=25)


def turned(board):
    return Board.from_rows(["".join(column) for column in zip(*reversed(board.rows), strict=True)])


def mirrored(board):
    return Board.from_rows([row[::-1] for row in board.rows])


def stones(board):
    return board.count(Colour.BLACK) + board.count(Colour.WHITE)


@few
@given(any_turn())
def test_no_move_loses_or_makes_a_stone(example):
    some, rules = example
    for turn in Position(some.before, some.number, rules).legal_turns():
        assert stones(turn.after) + turn.prisoners.total + turn.void == stones(turn.before)


@few
@given(any_turn(), st.sampled_from([turned, mirrored]))
def test_the_rules_are_the_same_from_every_side(example, symmetry):
    turn, rules = example
    here = turn.position.legal_turns()
    there = Position(symmetry(turn.before), turn.number, rules).legal_turns()
    assert {(symmetry(t.after), t.prisoners, t.void) for t in here} == {
        (t.after, t.prisoners, t.void) for t in there
    }


@given(any_turn())
def test_any_move_is_inferred_back(example):
    turn, _ = example
    verdict = judge(turn.position, turn.after)
    assert isinstance(verdict, Legal)
    assert (verdict.turn.after, verdict.turn.prisoners) == (turn.after, turn.prisoners)


@few
@given(any_turn(), st.randoms(use_true_random=True))
def test_the_quick_search_finds_exactly_the_moves_that_fit(example, rng):
    turn, _ = example
    changed = turn.before.differences(turn.after)
    seen = turn.after.with_points(dict.fromkeys(rng.choices(changed, k=3), "?"))
    every = {t for t in turn.position.legal_turns() if t.after.fits(seen)}
    assert set(fitting_turns(turn.position, seen)) == every


@few
@given(any_turn(), st.randoms(use_true_random=True))
def test_the_search_for_two_moves_never_overlooks_the_first(example, rng):
    first, rules = example
    assume(first.number < 12)
    changed = first.before.clashes(first.after)
    seconds = list(Position(first.after, first.number + 1, rules).legal_turns())
    crossing = [t for t in seconds if t.before.clashes(t.after) & changed] or seconds
    for second in rng.choices(crossing, k=4):
        assert (first,) in set(lead_ins(first.position, second.after, 1, lambda made: True))


@given(any_turn())
def test_a_move_reads_back_from_its_notation_and_its_json(example):
    turn, _ = example
    assert parse_move(format_move(turn.move)) == turn.move
    assert turn.position.play(move_of(convert(turn_to_json(turn), MoveInput))) == turn


@given(any_turn())
def test_the_evidence_leads_from_one_board_to_the_other(example):
    turn, _ = example
    shown = evidence(turn)
    board = turn.before.with_points({slide.origin: "." for slide in shown.slides})
    board = board.with_points({s.to: turn.before[s.origin] for s in shown.slides if s.to})
    assert board == shown.pushed
    assert board.with_points(dict.fromkeys(shown.lifted, ".")) == turn.after
    assert len(shown.counted + shown.lifted) == turn.prisoners.total
    assert len(shown.void) == turn.void
