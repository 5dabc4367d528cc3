"""Measures of the vision, shared by the grading command and the benchmark."""
