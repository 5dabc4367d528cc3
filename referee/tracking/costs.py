"""How unlikely each step of a game is. The hypothesis whose steps cost least is believed.

A legal move, or one carried on, is free. The other costs rise in the order in which a new board
is explained, and the gaps between them decide what a later board can overturn. They were chosen
by reasoning about which should win, and checked against simulated games.
"""

from referee.rules.moves import MoveKind
from referee.rules.position import Turn

THROWING_AWAY = 1.0
"""A push that only takes the mover's own stones off."""
THROWING_AWAY_LATER = 3.0
"""More for the same, once play goes on: it is believed at first, but seldom really played."""
BEGINNING = 1.5
"""A group half lifted, or falling stones picked up first."""
GOING_ON = 0.1
"""A further stage of a move in progress, or of putting a foul right."""
GIVING_UP = 5.0
"""Stones were picked up, and then put back. In all, less likely than a foul that fits as well."""
TAKING_BACK = 3.0
UNDOING_LATER = 3.5
"""The same for a move that exactly undoes the last. It is about as likely to be a take-back, and
only the length of the game can tell."""
TAKING_BACK_ANOTHER = 2.5
"""Two moves taken back at once must stay likelier than a foul of stones added."""
HIDDEN = 2.0
"""A whole move or lift was made under doubtful points."""
UNSEEN_CARRYING_ON = 4.5
UNSEEN_MOVE = 5.0
UNSEEN_LATER = 3.0
"""Owed for a move that was never seen alone, which keeps it provisional until the next board."""
MIMICRY = 2.5
"""More for two moves that look just like the last player going too far, or going again. Many
fourth points do, and unless the foul comes first, the players are never told of it."""

FOUL = 6.0
"""Likelier than a throw-away that is then taken back."""
NOT_CARRYING_ON = 0.1
"""How much less likely a new foul is than one that fits as well and carries on the last move."""
WRONG_PLAYER = 7.0
"""Less likely than picking up the opponent's edge stones for a push, and thinking again."""
STRAY_LIFT = 9.0
"""A foul in which stones only went missing, and not as whole surrounded groups."""
UNEXPLAINED = 12.0
LETTING_STAND = 4.0
"""Play went on from a foul, and nobody said so."""

CLEARING = 3.0
"""Stones were taken off after the last move. Paid again if so few go that it could be a move."""
MEDDLING = 8.0
"""Any other change after the last move. It counts against an account that ends the game early."""

LEFT_UNFINISHED = 0.7
"""The input ended before the game did. Too little to turn a lift into a last throw-away."""
LEFT_PARTWAY = 3.0
"""The game ended in the middle of a move, or on a change that nothing explains."""

MARGIN = 2.8
"""A hypothesis this close to the best one may be the truth, so it keeps a score provisional."""

_EACH_STONE = 0.03
"""Between moves that are otherwise as likely, players choose the one that gains more."""
_GOOD_GAIN = 3


def throws_away(turn: Turn) -> bool:
    """Whether all that a move did was to take some of the mover's own stones off."""
    before, after, other = turn.before, turn.after, turn.player.opponent
    return (
        turn.kind is MoveKind.SCRATCH
        and not after.occupied & ~before.occupied
        and after.stones(other) == before.stones(other)
    )


def of_playing_on(turns: tuple[Turn, ...]) -> float:
    """What falls due for the last of these turns, when anything is done to build on it."""
    if not turns:
        return 0.0
    undoes = len(turns) > 1 and turns[-2].before == turns[-1].after
    return THROWING_AWAY_LATER * throws_away(turns[-1]) + UNDOING_LATER * undoes


def of_choice(turn: Turn) -> float:
    """The cost of choosing this move and not another."""
    gain = turn.prisoners.of(turn.player) - turn.prisoners.of(turn.player.opponent)
    return _EACH_STONE * max(0, _GOOD_GAIN - gain) + THROWING_AWAY * throws_away(turn)
