"""A game as it is saved. It opens as it was saved: no move is checked against the rules again."""

from dataclasses import replace

from msgspec import Struct

from referee.formats.notation import format_move, parse_move
from referee.formats.records import (
    AccidentRecord,
    MoveNumber,
    NoteRecord,
    Pair,
    RulesRecord,
    accident_record,
    notes_of,
    pair,
    point_names,
    points_named,
    prisoners_of,
    rules_of,
    rules_record,
    sure_board,
    with_accident,
)
from referee.rules.board import Colour
from referee.rules.moves import FoulReason
from referee.tracking.game import Game, RecordedTurn, Violation


class StoredTurn(Struct, frozen=True, omit_defaults=True):
    move: str
    """In the notation of `format_move`."""
    after: list[str]
    prisoners: Pair[int]
    void: int = 0
    uncertain: bool = False
    confirmed: bool = False
    photo_before: int | None = None
    photo_after: int | None = None
    unseen: bool = False
    lost: bool = False


class StoredViolation(Struct, frozen=True):
    number: MoveNumber
    reason: FoulReason
    points: list[str]
    photo: int | None


class StoredGame(Struct, frozen=True):
    rules: RulesRecord
    start: list[str]
    first_number: MoveNumber
    carried: Pair[int]
    turns: list[StoredTurn]
    violations: list[StoredViolation]
    accidents: tuple[AccidentRecord, ...] = ()
    notes: tuple[NoteRecord, ...] = ()
    stopped: bool = False
    resigned: Colour | None = None
    chosen: frozenset[str] = frozenset()


def to_stored(game: Game) -> StoredGame:
    turns = [
        StoredTurn(
            format_move(turn.move),
            list(turn.after.rows),
            pair(turn.prisoners),
            turn.void,
            turn.uncertain,
            turn.confirmed,
            turn.seen_before,
            turn.seen_after,
            turn.unseen,
            turn.lost,
        )
        for turn in game.turns
    ]
    fouls = [
        StoredViolation(foul.number, foul.reason, point_names(foul.points), foul.seen)
        for foul in game.violations
    ]
    rules, start = rules_record(game.rules), list(game.start.rows)
    return StoredGame(
        rules,
        start,
        game.first_number,
        pair(game.carried),
        turns,
        fouls,
        tuple(map(accident_record, game.accidents)),
        tuple(NoteRecord(note.code, note.number, note.uncertain) for note in game.notes),
        game.stopped,
        game.resigned,
        game.chosen,
    )


def from_stored(stored: StoredGame) -> Game:
    """Raises FormatError if a board, a move or a count cannot be read."""
    fouls = tuple(
        Violation(foul.number, foul.reason, points_named(foul.points), foul.photo)
        for foul in stored.violations
    )
    rules, start = rules_of(stored.rules), sure_board(stored.start)
    game = Game(rules, start, stored.first_number, prisoners_of(stored.carried), (), fouls)
    for each in stored.turns:
        game = with_accident(game, stored.accidents)
        played = parse_move(each.move), sure_board(each.after), prisoners_of(each.prisoners)
        turn = RecordedTurn(game.position, *played, each.void, each.uncertain, each.confirmed)
        turn = replace(turn, seen_before=each.photo_before, seen_after=each.photo_after)
        game = game.with_turn(replace(turn, unseen=each.unseen, lost=each.lost))
    game = replace(with_accident(game, stored.accidents), notes=notes_of(stored.notes))
    return replace(game, stopped=stored.stopped, resigned=stored.resigned, chosen=stored.chosen)
