"""Fit a profile to one board, its stones and its light, and judge the set-up.

Private to scratchgo: any name in this package may change.
"""
