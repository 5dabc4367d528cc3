"""The rules of Scratch Go: pure functions and frozen values, on the standard library alone.

The package is private to this project, so `__all__` is empty. Scripts use the command's JSON.

The rules     grid, board, rules, opening, groups, moves, pushes, lifts, play, game
One move      matching, partway, fouls, judge, evidence
A whole game  explanation, costs, steps, search, status, disputes, follower, log
Text, JSON    notation, diagrams, records, sgf, saving
"""

__all__: list[str] = []
