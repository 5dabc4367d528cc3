"""One move, with what an animation of it needs."""

from referee.formats.notation import format_move
from referee.formats.records import pair, to_json, turn_to_json
from referee.rules.evidence import Evidence, Slide, evidence
from referee.tracking.game import Game, RecordedTurn
from table.values import Json


def step_json(game: Game, turn: RecordedTurn) -> Json:
    shown = evidence(turn)
    so_far = game.until(turn.number)
    arrow = shown.arrow and {"from": shown.arrow[0].name, "to": shown.arrow[1].name}
    return {
        "key": f"{turn.number}:{format_move(turn.move)}",
        "move": turn_to_json(turn),
        "before": turn.before.rows,
        "after": turn.after.rows,
        "arrow": arrow,
        "slides": [
            {"from": slide.origin.name, "to": slide.to.name, "colour": slide.player}
            for slide in shown.slides
            if slide.to is not None
        ],
        "falls": [
            {
                "from": slide.origin.name,
                "colour": slide.player,
                "travel": slide.steps,
                "counts_for": None if slide.origin in shown.void else slide.player.opponent,
            }
            for slide in falls(shown)
        ],
        "lifted": [{"point": point.name, "colour": turn.player.opponent} for point in shown.lifted],
        "prisoners": to_json(pair(so_far.prisoners)),
        "score": to_json(pair(so_far.score)),
        "lead": so_far.score.black - so_far.score.white,
        "uncertain": turn.uncertain,
        "confirmed": turn.confirmed,
    }


def falls(shown: Evidence) -> list[Slide]:
    """The stones that were pushed off, the first to fall first."""
    return [slide for slide in reversed(shown.slides) if slide.to is None]
