"""The rules of Scratch Go."""
