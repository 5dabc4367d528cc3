"""Seeded pictures of Go boards, for training, tests and the demo."""
