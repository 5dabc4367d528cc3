"""Who meets whom in a round, and with which colour."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from storage.tournaments import Pairing

Pair = tuple[int, int]
"""Black, then White."""

# What a Swiss pairing costs. Each outweighs all that the ones below it can add up to in practice.
_SECOND_MEETING = 10**9
_SECOND_BYE = 10**7
_THIRD_EXTRA_COLOUR = 10**5
"""One of the two would have had a colour three times more than the other."""
_POINTS_APART = 100
"""Times the square of the difference in half points."""
_SAME_COLOUR_DUE = 10

_BYE = -1
"""Stands in the matching for the opponent of whoever has the bye."""


def round_robin(players: Sequence[int], history: Sequence[Pairing]) -> list[Pair]:
    """The next games of those who have not met yet. There are none when all have."""
    met = {frozenset(game) for game in _games(history) if set(game) <= set(players)}
    planned: set[frozenset[int]] = set()
    for games in _berger_table(players):
        if planned == met:
            return games
        planned.update(map(frozenset, games))
    # Someone came late or left. Those with the most games to go must not be the ones to rest.
    unmet = [pair for pair in combinations(players, 2) if frozenset(pair) not in met]
    to_go = Counter(player for pair in unmet for player in pair)
    balance = _colour_balance(history)
    costs = {
        (a, b): _colour_cost(balance[a], balance[b]) - _POINTS_APART * (to_go[a] + to_go[b])
        for a, b in unmet
    }
    return [_coloured(pair, history) for pair in _cheapest_matching(costs)]


def swiss(
    players: Sequence[int], history: Sequence[Pairing], points: Mapping[int, float]
) -> list[Pair]:
    """Games between players of like score, the leaders' first. An odd player out is left out."""
    meetings = Counter(pairing.players for pairing in history)
    balance = _colour_balance(history)
    halves = {player: round(2 * points[player]) for player in players}
    costs = {
        (a, b): _SECOND_MEETING * meetings[frozenset((a, b))]
        + _POINTS_APART * (halves[a] - halves[b]) ** 2
        + _colour_cost(balance[a], balance[b])
        for a, b in combinations(players, 2)
    }
    if len(players) % 2:
        played = Counter(player for pairing in history for player in pairing.players)
        for player in players:
            byes = meetings[frozenset((player,))]
            # Someone who came late has few points, and has waited long enough.
            missed = max(played.values(), default=0) > played[player]
            cost = _SECOND_BYE * (byes + missed) + _POINTS_APART * (halves[player] + 1) ** 2
            costs[player, _BYE] = cost
    pairs = [pair for pair in _cheapest_matching(costs) if _BYE not in pair]
    pairs.sort(key=lambda pair: -halves[pair[0]] - halves[pair[1]])
    return [_coloured(pair, history) for pair in pairs]


def _berger_table(players: Sequence[int]) -> list[list[Pair]]:
    """Everyone meets everyone in the fewest rounds, with colours as even as they can be."""
    circle = len(players) - 1 + len(players) % 2
    rounds = []
    for number in range(circle):
        games = [
            (players[a], players[b]) if (a + b) % 2 else (players[b], players[a])
            for a, b in combinations(range(circle), 2)
            if (a + b) % circle == number
        ]
        if circle < len(players):
            # The last player meets whoever the circle leaves out.
            spare = next(players[a] for a in range(circle) if 2 * a % circle == number)
            games.append((players[-1], spare) if number % 2 else (spare, players[-1]))
        rounds.append(games)
    return rounds


def _cheapest_matching(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of the pairs as can play at once, at the least cost, in the order given."""
    # Slow to import, and only a tournament needs it.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, cost) for (a, b), cost in costs.items())
    chosen = set(map(frozenset, networkx.min_weight_matching(graph)))
    return [pair for pair in costs if frozenset(pair) in chosen]


def _games(history: Iterable[Pairing]) -> list[Pair]:
    return [(each.black, each.white) for each in history if each.white is not None]


def _colour_balance(history: Sequence[Pairing]) -> Counter[int]:
    """Games as Black less games as White."""
    balance = Counter(black for black, _ in _games(history))
    balance.subtract(white for _, white in _games(history))
    return balance


def _colour_cost(one: int, other: int) -> int:
    if one * other <= 0:
        return 0
    return _THIRD_EXTRA_COLOUR if min(abs(one), abs(other)) >= 2 else _SAME_COLOUR_DUE


def _coloured(pair: Pair, history: Sequence[Pairing]) -> Pair:
    """Black goes to whoever has had it less, or else to whoever had White more lately."""

    def claim(player: int) -> tuple[int, list[int]]:
        colours = [1 if game[0] == player else -1 for game in _games(history) if player in game]
        return sum(colours), colours[::-1]

    black, white = sorted(pair, key=claim)
    return black, white
