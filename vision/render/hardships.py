"""The things that make a real table hard to read, each of which a scene can be asked to show."""

from enum import StrEnum


class Hardship(StrEnum):
    GLARE = "glare"
    """A lamp or window mirrored in the board, which outshines the white stones on it."""
    BLOOM = "bloom"
    """A white haze in the lens, over board and stones alike."""
    DARK = "dark"
    FAINT_LINES = "faint lines"
    PALE_LINES = "pale lines"
    COLOURED_BOARD = "coloured board"
    HEAVY_BORDER = "heavy border"
    FOLD = "fold"
    PICTURES = "printed pictures"
    PAPER = "thick lines on paper"
    RULED_TO_EDGE = "lines that run to the edge"
    """A sheet that is ruled right across, with the points where its lines cross."""
    LOW_CAMERA = "low camera"
    LARGE_STONES = "large stones"
    DULL_STONES = "dull stones"
    """The white stones are no brighter than the board, and some stones are smudged."""
    TIGHT_FRAME = "tight frame"
    """The picture ends just beyond the outer lines."""
    DEGRADED = "degraded picture"
    """The finished photo was dimmed, tinted, blurred, shrunk or shaded."""


Hardships = frozenset[Hardship]
