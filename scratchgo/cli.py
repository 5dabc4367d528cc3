"""The `scratchgo` command."""

import gc
import sys


def main() -> None:
    # Loading the modules makes many objects and no garbage. `run` turns collection on again.
    gc.disable()
    try:
        # Imported here, so that Ctrl-C during start-up is as quiet as it is later.
        from scratchgo.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
