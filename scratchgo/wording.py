"""Boards, moves and games in English, from the same JSON that scripts get."""

from collections.abc import Iterable, Sequence

from referee.formats.records import Json

_COLUMNS = "ABCDEFGHJKLMNOPQRST"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(things: Iterable[object]) -> str:
    """As in "C3, C4 and D4"."""
    *most, last = [str(thing) for thing in things] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def diagram(rows: Sequence[str]) -> str:
    """A board with its coordinates, in a form that `judge` and `replay` read back."""
    lines = [f"{len(rows) - index:>2} {' '.join(row)}" for index, row in enumerate(rows)]
    return "\n".join(["   " + " ".join(_COLUMNS[: len(rows)]), *lines])


def pixels(corners: Iterable[tuple[float, float]]) -> list[list[float]]:
    return [[round(float(x), 1), round(float(y), 1)] for x, y in corners]


def several_boards(
    chosen: Iterable[tuple[float, float]], others: Sequence[Iterable[tuple[float, float]]]
) -> str:
    """Which board was taken, and the flag that takes each of the others."""

    def flag(corners: Iterable[tuple[float, float]]) -> str:
        return "--corners " + ",".join(f"{x:.0f},{y:.0f}" for x, y in corners)

    lines = [f"{len(others) + 1} boards are in view. Choose one with:", f"  {flag(chosen)} (taken)"]
    return "\n".join([*lines, *(f"  {flag(corners)}" for corners in others)])


def action(move: Json) -> str:
    """As in "pushes C3 up 2 and lifts D4"."""
    if move["kind"] == "ruling":
        return "has the board left as it stands, by agreement"
    parts = []
    if move["from"]:
        parts.append(f"pushes {move['from']} {move['direction']} {move['distance']}")
    if move["captured"]:
        parts.append(f"lifts {listed(move['captured'])}")
    return ", then ".join(parts)


def gains(move: Json) -> str:
    """As in "2 prisoners for Black, 1 void stone"."""
    parts = [
        f"{counted(count, 'prisoner')} for {player.title()}"
        for player, count in move["prisoners"].items()
        if count
    ] or ["no prisoners"]
    if move["void"]:
        parts.append(counted(move["void"], "void stone"))
    return ", ".join(parts)


def move_line(move: Json) -> str:
    doubt = " (uncertain)" if move.get("uncertain") else ""
    return f"{move['number']:>2}. {move['player'].title()} {action(move)}: {gains(move)}{doubt}"


def result(game: Json) -> str:
    """For a whole game or a summary of one."""
    black, white = game["score"]["black"], game["score"]["white"]
    score = f"Black {black:g}, White {white:g}"
    match game["winner"]:
        case None:
            return f"Unfinished: {score}"
        case "draw":
            return f"A draw: {score}"
        case winner:
            return f"{winner.title()} wins by {abs(black - white):g}: {score}"
