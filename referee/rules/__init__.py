"""Positions, moves and the score."""
