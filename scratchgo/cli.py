"""The `scratchgo` command."""

import sys


def main() -> None:
    try:
        # Imported here, so that Ctrl-C during start-up is as quiet as it is later.
        from scratchgo.app import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
