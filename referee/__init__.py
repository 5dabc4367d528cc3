"""The rules of Scratch Go: pure functions and frozen values, on the standard library alone.

The package is private to this project, so `__all__` is empty. Scripts use the command's JSON.

The rules     grid, board, rules, opening, groups, moves, pushes, lifts, reasons, play, game
One move      matching, partway, fouls, judge, evidence
Explaining    explanation, costs, steps, endings, ways, search
Following     view, tracker, status, standing, disputes, follower, log
Text, JSON    notation, diagrams, fields, records, sgf, saving
"""

__all__: list[str] = []
