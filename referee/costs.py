"""How unlikely each step of a game is. The explanation whose steps cost least is believed.

The unit is roughly the natural logarithm of the odds against, so 3 apart is about 20 to 1. The
order is that of the table in the rules. The gaps decide what a later board can overturn.
"""

from referee.moves import Kind, Turn

CARRYING_ON = 0.0
MOVE = 1.0
THROWING_AWAY = 1.0
"""On top of MOVE, for a push that only takes the mover's own stones off."""
THROWING_AWAY_LATER = 2.0
"""More for the same, paid at the next board: it is believed at first, but seldom really played."""
BEGINNING = 3.0
GOING_ON = 0.2
"""A further stage of a move in progress, or of putting a foul right."""
GIVING_UP = 4.5
"""Stones were picked up, and then put back."""
TAKING_BACK = 4.5
TAKING_BACK_ANOTHER = 2.0
"""Two moves taken back at once must stay likelier than a foul of stones added."""
UNSEEN_CARRYING_ON = 4.8
UNSEEN_MOVE = 5.0
UNSEEN_LATER = 0.1
"""Owed for a move that was never seen alone, which keeps it provisional until the next board."""

WRONGFUL_CAPTURE = 7.0
"""Whole surrounded groups were lifted. Likelier than a throw-away that is then taken back."""
FOUL = 8.0
STRAY_LIFT = 10.0
"""Any other wrongful lift. Less likely than a throw-away that is then taken back."""
UNEXPLAINED = 13.0
LETTING_STAND = 3.5
"""Play went on from a foul, and nobody said so."""

CLEARING = 4.0
"""Stones were taken off after the last move. Less likely than that its lift has been begun."""
MEDDLING = 8.5
"""Any other change after the last move."""

LEFT_UNFINISHED = 1.5
"""The input ended before the game did. Too little to turn a lift into a last throw-away."""
LEFT_PARTWAY = 3.0
HIDDEN_LIFT = 2.0
"""The last move may have been carried on under a doubtful point."""

MARGIN = 3.5
"""An explanation this close to the best one may be the truth, so it keeps a score provisional."""

_EACH_STONE = 0.03
"""Between moves that are otherwise as likely, players choose the one that gains more."""
_GOOD_GAIN = 3


def throws_away(turn: Turn) -> bool:
    """Whether all that a move did was to take some of the mover's own stones off."""
    before, after, other = turn.before, turn.after, turn.player.opponent
    return (
        turn.kind is Kind.SCRATCH
        and not after.occupied & ~before.occupied
        and after.stones(other) == before.stones(other)
    )


def of_choice(turn: Turn) -> float:
    """The cost of choosing this move and not another."""
    gain = turn.prisoners.of(turn.player) - turn.prisoners.of(turn.player.opponent)
    return _EACH_STONE * max(0, _GOOD_GAIN - gain) + THROWING_AWAY * throws_away(turn)
