"""Marking the sentences that Python code holds, here and in the pages' routes."""


def N_(sentence: str) -> str:
    """Mark a sentence for the pages' catalogues. It is translated when it is shown."""
    return sentence
