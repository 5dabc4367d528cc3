"""Frames to boards: sources, finding and tracking the grid, and reading its points.

Private to scratchgo: any name in this package may change.
"""
