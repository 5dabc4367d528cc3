"""Scratch Go without a camera or a screen: pure functions and frozen values."""
