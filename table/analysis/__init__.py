"""What a table asks of the engine: the computer's moves, hints, reviews and practice."""
