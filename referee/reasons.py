"""Why a change to the board is a foul."""

from enum import StrEnum


class Reason(StrEnum):
    """In the order in which they are named when several fit."""

    TOO_FAR = "too-far"
    NOT_STRAIGHT = "not-straight"
    WRONG_PLAYER = "wrong-player"
    EARLY_CAPTURE = "early-capture"
    ALREADY_SURROUNDED = "already-surrounded"
    NOT_SURROUNDED = "not-surrounded"
    PART_OF_GROUP = "part-of-group"
    SEVERAL_GROUPS = "several-groups"
    STONES_ADDED = "stones-added"
    UNEXPLAINED = "unexplained"
