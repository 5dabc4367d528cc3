"""What people's corrections do to the hypotheses of a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from referee.errors import NotNowError, RefereeError
from referee.judging.matching import fitting_turns
from referee.rules.board import Board
from referee.rules.house_rules import Rules
from referee.rules.moves import FoulReason, Move, MoveKind, Prisoners
from referee.rules.position import Position, Turn
from referee.tracking import costs
from referee.tracking.game import Game, NoteCode, RecordedTurn
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.legal_play import recovered
from referee.tracking.search import Search
from referee.tracking.sighting import Sighting
from referee.tracking.stances import SETTLED, Edited, Fouled, Wanted


def edited(search: Search, edit: Callable[[Hypothesis], Hypothesis]) -> list[Hypothesis]:
    """The best hypothesis edited, and with it any doubts that the edit leaves open.

    Raises RefereeError if the best one cannot be edited so.
    """
    best = search.best
    results = [edit(best)]
    for rival in search.within(costs.MARGIN)[1:]:
        if rival.game.next_number == best.game.next_number and type(rival.stance) is type(
            best.stance
        ):
            try:
                result = edit(rival)
            except RefereeError:
                continue
            if result.game.next_number == results[0].game.next_number:
                results.append(result)
    return results


def entered(old: Hypothesis, move: Move, originals: Sequence[RecordedTurn] = ()) -> Hypothesis:
    """One move on. If one of the `originals` ended on the same board, its photo is this move's."""
    # A change that nothing explained was only moves that the camera had missed.
    missed = isinstance(old.stance, Fouled) and old.stance.foul.reason is FoulReason.UNEXPLAINED
    new = old.without_foul() if missed else old.settled()
    game = new.game.play(move)
    turn = game.turns[-1]
    photos = {(each.number, each.after): each.seen_after for each in originals}
    seen = photos.get((turn.number, turn.after))
    turn = replace(turn, confirmed=True, seen_before=old.seen, seen_after=seen)
    return Hypothesis(game.with_turn(turn), new.paid, seen=seen)


def replaced(
    old: Hypothesis, number: int, move: Move, originals: Sequence[RecordedTurn] = ()
) -> Hypothesis:
    """With another move in that place, and as many of the later ones as still make sense.

    `originals` are the moves that earlier replacements altered or dropped, as they were before.
    """
    was = old.game.turn(number)
    game = old.game.before(number).play(move)
    game = game.with_turn(replace(_with_photos(game.turns[-1], was), confirmed=True))
    later = {turn.number: turn for turn in (*old.game.turns, *originals)}
    while not game.finished and game.next_number in later:
        game = _with_accident_of(old.game, game)
        if later[game.next_number].unknown:
            game = _worked_out(game, later)
            continue
        turn = _checked_again(game, later[game.next_number])
        if turn is None:
            break
        game = game.with_turn(turn)
    return Hypothesis(_with_accident_of(old.game, game), old.paid, seen=game.turns[-1].seen_after)


def taken_back(old: Hypothesis, number: int) -> Hypothesis:
    old.game.turn(number)
    kept = tuple(foul for foul in old.game.violations if foul.number <= number)
    return old.settled(replace(old.game.before(number + 1), violations=kept)).withdrawn()


def under_rules(old: Hypothesis, rules: Rules, chosen: frozenset[str]) -> Hypothesis:
    """The same moves under other house rules. Raises NotNowError if one does not fit them."""
    turns = []
    for was in old.game.turns:
        position = replace(was.position, rules=rules)
        same = _played_again(position, was)
        if same is None or (same.after, same.player) != (was.after, was.player):
            raise NotNowError(
                "rules-do-not-fit", f"move {was.number} does not fit those house rules"
            )
        turns.append(replace(was, position=position))
    adopted = (NoteCode.FIRST_CHANGED, NoteCode.GAPS_CHANGED)
    notes = tuple(note for note in old.game.notes if note.code not in adopted)
    game = replace(old.game, rules=rules, turns=tuple(turns), notes=notes, chosen=chosen)
    return with_game(old, game)


def with_game(old: Hypothesis, game: Game) -> Hypothesis:
    """The same account, of a game that differs only in its house rules."""
    rules = game.rules
    stance = old.stance
    if isinstance(stance, Fouled):
        position = replace(stance.foul.position, rules=rules)
        stance = replace(stance, foul=replace(stance.foul, position=position))
    elif isinstance(stance, Wanted):
        stance = SETTLED  # The computer chooses again.
    return replace(old, game=game, stance=stance)


def facing(new: Hypothesis, sighting: Sighting | None) -> Hypothesis:
    """An edited hypothesis, set to wait for the stones on the table unless they match it."""
    if sighting is None or new.game.stopped:
        return new
    if not new.game.board.fits(sighting.board):
        return replace(new, stance=Edited())
    last = new.last_turn
    if last and last.seen_after is None:
        turns = (*new.game.turns[:-1], replace(last, seen_after=sighting.ref))
        new = replace(new, game=replace(new.game, turns=turns))
    return replace(new, seen=sighting.ref)


def confirmed(search: Search, number: int) -> Iterator[Hypothesis]:
    """The hypotheses that agree with the best about that move."""
    turn = search.best.game.turn(number)
    for each in search.contenders:
        if each.game.next_number == search.best.game.next_number and any(
            (other.number, other.move, other.prisoners) == (number, turn.move, turn.prisoners)
            for other in each.game.turns
        ):
            yield replace(each, game=each.game.marked([number], uncertain=False))


def going_on_from(game: Game, board: Board, number: int, prisoners: Prisoners) -> Game:
    """The same game, with `board` before that move and with these prisoners held."""
    # The players' word replaces the guesses that the referee made about this same board.
    while game.turns and game.turns[-1].unknown:
        game = game.before(game.next_number - 1)
    if number < game.first_number:
        game = replace(game, first_number=number, turns=(), accidents=(), violations=())
    game = game.before(number)
    gained, missed = prisoners - game.prisoners, number - game.next_number
    if missed and not game.finished:
        most = Prisoners(max(0, gained.black), max(0, gained.white))
        game = game.with_unknown_moves(missed, board, most)
    return game.with_accident(board, prisoners - game.prisoners)


def carried_on(old: Hypothesis, board: Board, number: int, prisoners: Prisoners) -> Hypothesis:
    game = going_on_from(old.without_foul().game, board, number, prisoners)
    return Hypothesis(game.vouched_for(), old.paid)


def unread(search: Search, misread: Board) -> Iterator[Hypothesis]:
    """The hypotheses as they might have stood if the last board had never been seen."""
    for each in search.within(costs.ASKING):
        if isinstance(each.stance, Edited | Wanted):
            yield each
            continue
        earlier = each.without_foul()
        if each.game.board.fits(misread):
            earlier = earlier.settled(earlier.game.without_accident())
            for _ in range(each.made):
                earlier = _unmade(earlier)
        yield earlier.settled(replace(earlier.game, stopped=False))


def _unmade(old: Hypothesis) -> Hypothesis:
    """Without the last move. A ruling that was assumed takes its foul with it."""
    last, new = old.game.turns[-1], old.withdrawn()
    if last.kind is not MoveKind.RULING or last.confirmed:
        return new
    kept = tuple(foul for foul in new.game.violations if foul.number != last.number)
    return replace(new, game=replace(new.game, violations=kept))


def _worked_out(game: Game, later: Mapping[int, RecordedTurn]) -> Game:
    """The game to the end of a run of unknown moves, which may by now be few enough to find."""
    end = game.next_number
    while not later[end].prisoners.total and end + 1 in later and later[end + 1].unknown:
        end += 1
    count, seen = end + 1 - game.next_number, Sighting(later[end].after, later[end].seen_after)
    found = recovered(Hypothesis(game), seen, count)
    if not found:
        gone = Prisoners.between(game.board, seen.board)
        return game.with_unknown_moves(count, seen.board, gone)
    best = min(found, key=lambda each: each.cost)
    close = (each for each in found if each.cost <= best.cost + costs.MARGIN)
    return (best.guessing() if any(e.outcome != best.outcome for e in close) else best).game


def _with_accident_of(old: Game, game: Game) -> Game:
    """An accident still follows a move that leads to the same board as before."""
    accident = old.accident_before(game.next_number)
    if accident and not game.accident and old.turn(accident.number - 1).after == game.board:
        return replace(game, accidents=(*game.accidents, accident))
    return game


def _checked_again(game: Game, was: RecordedTurn) -> RecordedTurn | None:
    """The move that leads to the board that was seen, or failing that the same move, if legal."""
    if was.before == game.board:
        return replace(was, position=game.position)
    same = [turn] if (turn := _played_again(game.position, was)) else []
    fitting = [turn for turn in same if turn.after == was.after]
    fitting = fitting or list(fitting_turns(game.position, was.after))
    if not (fitting or same):
        return None
    against_the_photo = not fitting and was.seen_after is not None
    ambiguous = len({turn.prisoners for turn in fitting}) > 1
    uncertain = was.uncertain or against_the_photo or ambiguous
    return replace(_with_photos((fitting or same)[0], was), uncertain=uncertain)


def _played_again(position: Position, was: Turn) -> Turn | None:
    try:
        return position.play(was.move)
    except RefereeError:
        return None


def _with_photos(turn: Turn, was: RecordedTurn) -> RecordedTurn:
    return RecordedTurn.of(turn, was.seen_before, was.seen_after)
