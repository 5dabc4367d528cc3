"""The rules of Scratch Go: pure functions and frozen values, on the standard library alone.

Private to scratchgo: any name in this package may change.

The rules     grid, board, rules, opening, groups, moves, pushes, lifts, reasons, play, game
One move      matching, partway, fouls, judge, evidence
Explaining    explanation, costs, steps, endings, ways, search
Following     view, tracker, status, standing, disputes, follower, log
Text, JSON    notation, diagrams, fields, records, sgf, saving
"""
