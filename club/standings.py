"""The order of the players, from the results that count."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from storage.tournaments import Outcome, Pairing, System

_BLACKS_POINTS = {Outcome.BLACK: 1.0, Outcome.DRAW: 0.5, Outcome.WHITE: 0.0}

_BYE_POINTS = {System.SWISS: 1.0, System.ROUND_ROBIN: 0.0}
"""In a round robin a bye is only a rest: nobody loses a game by it."""


class Standing(Struct):
    player: int
    place: int = 0
    points: float = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    opponents: float = 0
    """The sum of the opponents' points (SOS)."""
    beaten: float = 0
    """The sum of the beaten opponents' points, and half of those drawn with (SODOS)."""


def standings(
    system: System, players: Sequence[int], results: Iterable[tuple[Pairing, Outcome | None]]
) -> list[Standing]:
    """By points, `opponents`, `beaten`, and the games among those still level, who else share."""
    rows = {player: Standing(player) for player in players}
    scored: list[tuple[int, int, float]] = []
    for pairing, outcome in results:
        if pairing.white is None:
            rows[pairing.black].byes += 1
            rows[pairing.black].points += _BYE_POINTS[system]
        elif outcome is not None and outcome in _BLACKS_POINTS:
            scored.append((pairing.black, pairing.white, _BLACKS_POINTS[outcome]))
            scored.append((pairing.white, pairing.black, 1 - _BLACKS_POINTS[outcome]))
    for player, _, points in scored:
        rows[player].points += points
        rows[player].wins += points == 1
        rows[player].draws += points == 0.5
        rows[player].losses += points == 0
    for player, opponent, points in scored:
        rows[player].opponents += rows[opponent].points
        rows[player].beaten += points * rows[opponent].points

    def totals(player: int) -> tuple[float, ...]:
        return rows[player].points, rows[player].opponents, rows[player].beaten

    among_level = dict.fromkeys(players, 0.0)
    for player, opponent, points in scored:
        if totals(player) == totals(opponent):
            among_level[player] += points - 0.5

    def merit(row: Standing) -> tuple[float, ...]:
        return *totals(row.player), among_level[row.player]

    ordered = sorted(rows.values(), key=merit, reverse=True)
    for _, level in groupby(enumerate(ordered, start=1), lambda each: merit(each[1])):
        sharing = list(level)
        for _, row in sharing:
            row.place = sharing[0][0]
    return ordered
