"""Decide what lies on each point of a grid."""
