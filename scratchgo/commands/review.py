"""`scratchgo review`: what each move of a game gave away."""

from engine.client import Engine
from engine.values import ReviewTurn, TurnReview
from referee.formats.records import Json, game_from_json, turn_to_json
from referee.rules.board import Colour
from referee.rules.position import Turn
from scratchgo import options
from scratchgo.ask_engine import ask_engine
from scratchgo.inputs.recordings import Inputs, chosen_options, games_in
from scratchgo.output import terminal, wording

EXAMPLES = ("review game.mp4", "review game.json --json")


def review(
    paths: Inputs,
    komi: options.Komi = None,
    gaps: options.GapRule = None,
    groups: options.GroupRule = None,
    first: options.First = None,
    corner_list: options.CornerList = None,
    calibrated: options.Calibrated = False,
    as_json: options.Json = False,
) -> None:
    """Compare each move of a recorded game with the best one."""
    rules = options.rule_choices(komi, gaps, groups, first)
    games = games_in(paths, chosen_options(rules, corner_list, calibrated))
    with Engine() as engine:
        for game in games:
            turns = game_from_json(game).turns
            reviewed: list[tuple[Turn, TurnReview]] = []
            with terminal.progress("Reviewing", len(turns)) as advance:
                for turn in turns:
                    reviewed.append((turn, ask_engine(engine, ReviewTurn(turn.position, turn))))
                    advance(len(reviewed))
            if as_json:
                terminal.emit({"game": game, "moves": [_json(*each) for each in reviewed]})
            else:
                _print(game, reviewed)


def _json(turn: Turn, found: TurnReview) -> Json:
    best = turn_to_json(found.best)
    return {"number": turn.number, "lost": found.lost, "best": best, "exact": found.exact}


def _print(game: Json, reviewed: list[tuple[Turn, TurnReview]]) -> None:
    terminal.say(wording.result(game), bold=True)
    if game["uncertain"]:
        terminal.say("This record is uncertain, so the review may be wrong too.", "yellow")
    for turn, found in reviewed:
        terminal.say(wording.move_line(turn_to_json(turn)))
        if found.lost:
            terminal.say(f"    {_loss(found)}. Better: {_better(found)}", "yellow")
        elif found.lost == 0:
            terminal.say("    The best move." if found.exact else "    Good, by estimate.", "green")
    terminal.say()
    for colour in Colour:
        losses = [each for each in reviewed if each[0].player is colour and each[1].lost]
        if losses:
            turn, worst = max(reversed(losses), key=lambda each: (each[1].lost, each[1].exact))
            title = f"{colour.title()}'s costliest, move {turn.number}"
            terminal.say(f"{title}. {_loss(worst)}.", bold=True)
            _print_line("The move played, and then the best play", (turn, *worst.after_played))
            _print_line("The better move, and then the best play", (worst.best, *worst.after_best))
            terminal.say()


def _print_line(title: str, turns: tuple[Turn, ...]) -> None:
    terminal.say(f"  {title}:")
    for turn in turns:
        terminal.say(f"    {wording.move_line(turn_to_json(turn))}")


def _loss(found: TurnReview) -> str:
    return f"Gave away {found.lost}" if found.exact else f"Gave away about {found.lost}"


def _better(found: TurnReview) -> str:
    move = turn_to_json(found.best)
    return f"{found.best.player.title()} {wording.action(move)}: {wording.gains(move)}."
