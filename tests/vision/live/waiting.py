import time


def eventually(condition, seconds=30):
    """Wait for something that another thread brings about. The limit only ends a failing test."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)
    return result
