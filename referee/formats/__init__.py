"""Notation, diagrams, JSON and SGF, from and to text."""
