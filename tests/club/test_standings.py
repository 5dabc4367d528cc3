from club.standings import standings
from storage.tournaments import Outcome, Pairing, System


def table(results, system=System.ROUND_ROBIN, players="abcd"):
    """`results` is like "a>b c=d e": a win, a draw and a bye. With ? a game has no result."""
    signs = {">": Outcome.BLACK, "<": Outcome.WHITE, "=": Outcome.DRAW, "x": Outcome.NOT_COUNTED}
    played = [
        (Pairing(1, ord(word[0]), ord(word[2]) if word[1:] else None), signs.get(word[1:2]))
        for word in results.split()
    ]
    rows = standings(system, [ord(letter) for letter in players], played)
    return " ".join(f"{row.place}{chr(row.player)}:{row.points:g}" for row in rows)


def test_a_win_is_a_point_and_a_draw_a_half_and_other_games_are_nothing():
    assert table("a<b c=d a?c bxd") == "1b:1 2c:0.5 2d:0.5 4a:0"


def test_a_bye_is_a_point_in_swiss_rounds_only():
    assert table("a>b c", players="abc") == "1a:1 2b:0 3c:0"
    assert table("a>b c", System.SWISS, players="abc") == "1a:1 1c:1 3b:0"


def test_stronger_opponents_break_a_tie():
    assert table("a>b c>d a>c b>e d>f", players="dbcaef") == "1a:2 2c:1 3b:1 4d:1 5e:0 5f:0"


def test_stronger_beaten_opponents_break_a_tie_in_a_round_robin():
    assert table("b>a a>c a>d c>b b>d d>c") == "1b:2 2a:2 3c:1 4d:1"


def test_the_game_between_two_who_are_still_level_decides():
    # Each has a win and a loss, against opponents with a point each.
    assert table("b>a a>c d>b c>e f>g", players="abcdefg").startswith("1b:1 2a:1 ")


def test_three_who_beat_each_other_in_a_ring_share_a_place():
    assert table("a>b b>c c>a a>d b>d c>d") == "1a:2 1b:2 1c:2 4d:0"
