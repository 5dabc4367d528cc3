"""The commands put together, and what is said when one fails."""

import logging
import sys
import threading
from typing import Annotated

import typer

from referee.errors import RefereeError
from scratchgo import terminal
from scratchgo.commands import (
    analyse,
    calibrate,
    demo,
    doctor,
    export,
    games,
    judge,
    play,
    read,
    replay,
    review,
)
from scratchgo.exits import ExitStatus, Failure
from storage.home import AlreadyRunning
from storage.trouble import TroubleError
from table.errors import Refused
from vision.files import environment
from vision.files.errors import FileError
from vision.live.source import SourceError

_log = logging.getLogger(__name__)

_REFUSALS = (AlreadyRunning, FileError, OSError, RefereeError, Refused, SourceError, TroubleError)
"""Errors whose own text tells the user what cannot be used, and why."""


def _examples(*lines: str) -> str:
    return "Examples:\n\n" + "\n\n".join(f"scratchgo {line}" for line in lines)


app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=_examples("demo", "play", "play --help"),
)
app.command(epilog=_examples(*demo.EXAMPLES))(demo.demo)
app.command(epilog=_examples(*play.EXAMPLES))(play.play)
app.command(epilog=_examples(*calibrate.EXAMPLES))(calibrate.calibrate)
app.command(epilog=_examples(*read.EXAMPLES))(read.read)
app.command(epilog=_examples(*judge.EXAMPLES))(judge.judge)
app.command(epilog=_examples(*replay.EXAMPLES))(replay.replay)
app.command(epilog=_examples(*analyse.EXAMPLES))(analyse.analyse)
app.command(epilog=_examples(*review.EXAMPLES))(review.review)
app.command(epilog=_examples(*games.EXAMPLES))(games.games)
app.command(epilog=_examples(*export.EXAMPLES))(export.export)
app.command(epilog=_examples(*doctor.EXAMPLES))(doctor.doctor)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        terminal.say(f"scratchgo {version('scratchgo')}")
        raise typer.Exit


@app.callback()
def _scratchgo(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A camera referee and scoreboard for Scratch Go. New here? Run: scratchgo demo"""


def run() -> None:
    """Run the command line. However it ends, the user reads a sentence and not a traceback."""
    environment.prepare()
    terminal.prepare()
    threading.excepthook = lambda failed: _report_bug(failed.exc_value)
    try:
        app(prog_name="scratchgo")
    except Failure as failure:
        terminal.complain(str(failure))
        sys.exit(failure.status)
    except _REFUSALS as error:
        terminal.complain(str(error))
        sys.exit(ExitStatus.UNUSABLE)
    except Exception as error:
        _report_bug(error)
        sys.exit(ExitStatus.BUG)


def _report_bug(error: BaseException | None) -> None:
    message = "scratchgo: something went wrong: %r. `scratchgo doctor` may say why."
    _log.error(message, error, exc_info=error)
