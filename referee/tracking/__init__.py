"""The likeliest account of a series of boards, and corrections to it."""
