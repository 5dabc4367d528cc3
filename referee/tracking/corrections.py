"""What people's corrections do to the hypotheses of a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from referee.errors import NotNow, RefereeError
from referee.judging.matching import fitting_turns
from referee.rules.board import Board
from referee.rules.house_rules import Rules
from referee.rules.moves import NO_PRISONERS, FoulReason, Move, Prisoners
from referee.rules.position import Turn
from referee.tracking.game import Game, RecordedTurn
from referee.tracking.hypothesis import Hypothesis, Sighting, Stance
from referee.tracking.search import Search
from referee.tracking.status import Question, Story


def edited(search: Search, edit: Callable[[Hypothesis], Hypothesis]) -> list[Hypothesis]:
    """The best hypothesis edited, and with it any doubts that the edit leaves open.

    Raises RefereeError if the best one cannot be edited so.
    """
    best = search.best
    results = [edit(best)]
    for rival in search.contenders[1:]:
        if (rival.game.next_number, rival.stance) == (best.game.next_number, best.stance):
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
    missed = old.foul is not None and old.foul.reason is FoulReason.UNEXPLAINED
    new = old.without_foul() if missed else old.settled()
    game = new.game.play(move)
    turn = game.turns[-1]
    photos = {(each.number, each.after): each.seen_after for each in originals}
    seen = photos.get((turn.number, turn.after))
    turn = replace(turn, confirmed=True, seen_before=old.seen, seen_after=seen)
    return Hypothesis(game.with_turn(turn), new.cost, seen=seen)


def replaced(
    old: Hypothesis, number: int, move: Move, originals: Sequence[RecordedTurn] = ()
) -> Hypothesis:
    """With another move in that place, and as many of the later ones as still make sense.

    `originals` are the moves that earlier replacements altered or dropped, as they were before.
    """
    was = old.game.turn(number)
    game = _shortened(old.game, number).play(move)
    game = game.with_turn(replace(_with_photos(game.turns[-1], was), confirmed=True))
    later = {turn.number: turn for turn in (*old.game.turns, *originals)}
    while not game.finished and game.next_number in later:
        turn = _checked_again(game, later[game.next_number])
        if turn is None:
            break
        game = game.with_turn(turn)
    return Hypothesis(game, old.cost, seen=game.turns[-1].seen_after)


def taken_back(old: Hypothesis, number: int) -> Hypothesis:
    seen = old.game.turn(number).seen_before
    kept = tuple(foul for foul in old.game.violations if foul.number <= number)
    return Hypothesis(replace(_shortened(old.game, number), violations=kept), old.cost, seen=seen)


def under_rules(old: Hypothesis, rules: Rules) -> Hypothesis:
    """The same moves under other house rules. Raises NotNow if one could not have been played."""
    game = replace(old.game, rules=rules, turns=())
    for was in old.game.turns:
        same = _played_again(game, was)
        if same is None or (same.after, same.player) != (was.after, was.player):
            raise NotNow("rules-do-not-fit", f"move {was.number} does not fit those house rules")
        game = game.with_turn(replace(was, position=game.position))
    foul = old.foul and replace(old.foul, position=replace(old.foul.position, rules=rules))
    return replace(old, game=game, foul=foul)


def facing(new: Hypothesis, sighting: Sighting | None) -> Hypothesis:
    """An edited hypothesis waits, unless the stones on the table already match it."""
    if sighting is None:
        return new
    if not new.game.board.fits(sighting.board):
        return replace(new, stance=Stance.WAITING)
    last = new.last_turn
    if last and last.seen_after is None:
        new = replace(new, game=new.game.with_turn(replace(last, seen_after=sighting.ref)))
    return replace(new, seen=sighting.ref)


def confirmed(search: Search, number: int) -> Iterator[Hypothesis]:
    """The hypotheses that agree with the best about that move."""
    turn = search.best.game.turn(number)
    for each in search.contenders:
        if any(
            (other.number, other.move, other.prisoners) == (number, turn.move, turn.prisoners)
            for other in each.game.turns
        ):
            yield _confirming(each, (number,))


def answered(search: Search, question: Question, option: Story) -> Iterator[Hypothesis]:
    """The hypotheses that score the moves in question as the chosen option does."""

    def gained(game: Game) -> Prisoners:
        turns = (turn for turn in game.turns if turn.number in question.numbers)
        return sum((turn.prisoners for turn in turns), NO_PRISONERS)

    for each in search.contenders:
        if gained(each.game) == gained(option.game):
            yield _confirming(each, question.numbers)


def unread(search: Search, misread: Board) -> Iterator[Hypothesis]:
    """The hypotheses as they might have stood if the last board had never been seen."""
    for each in search.contenders:
        if each.stance is Stance.WAITING:
            yield each
            continue
        earlier = each.without_foul()
        if each.made and each.game.board.fits(misread):
            for _ in range(each.made):
                earlier = _unmade(earlier)
        yield earlier


def _unmade(old: Hypothesis) -> Hypothesis:
    """Without the last move. An assumed ruling takes its foul with it."""
    last, new = old.game.turns[-1], old.withdrawn()
    if not last.uncertain:
        return new
    kept = tuple(foul for foul in new.game.violations if foul.number != last.number)
    return replace(new, game=replace(new.game, violations=kept))


def _confirming(old: Hypothesis, numbers: tuple[int, ...]) -> Hypothesis:
    turns = tuple(
        replace(turn, confirmed=True, uncertain=False) if turn.number in numbers else turn
        for turn in old.game.turns
    )
    new = replace(old, game=old.game.with_turns(turns))
    return replace(new, owed=0.0) if old.game.next_number - 1 in numbers else new


def _shortened(game: Game, number: int) -> Game:
    return game.with_turns(game.until(number - 1).turns)


def _checked_again(game: Game, was: RecordedTurn) -> RecordedTurn | None:
    """The move that leads to the board that was seen, or failing that the same move, if legal."""
    if was.before == game.board:
        return replace(was, position=game.position)
    same = [turn] if (turn := _played_again(game, was)) else []
    fitting = [turn for turn in same if turn.after == was.after]
    fitting = fitting or list(fitting_turns(game.position, was.after))
    if not (fitting or same):
        return None
    against_the_photo = not fitting and was.seen_after is not None
    ambiguous = len({turn.prisoners for turn in fitting}) > 1
    uncertain = was.uncertain or against_the_photo or ambiguous
    return replace(_with_photos((fitting or same)[0], was), uncertain=uncertain)


def _played_again(game: Game, was: Turn) -> Turn | None:
    try:
        return game.position.play(was.move)
    except RefereeError:
        return None


def _with_photos(turn: Turn, was: RecordedTurn) -> RecordedTurn:
    return RecordedTurn.of(turn, was.seen_before, was.seen_after)
