"""Write to the terminal: results to standard output, and everything else to standard error."""

import io
import json
import logging
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def prepare() -> None:
    """Make the standard streams safe for any text, and send the log to standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logging.basicConfig(handlers=[_LogToTerminal()], level=logging.WARNING)


def plain(text: str) -> str:
    """Text with no control character by which a name could steer the terminal."""
    return _CONTROL.sub("?", text)


def say(text: str = "", colour: str | None = None, *, bold: bool = False) -> None:
    typer.secho(plain(text), fg=colour, bold=bold)


def warn(text: str) -> None:
    typer.secho(plain(text), fg="yellow", err=True)


def complain(text: str) -> None:
    typer.secho(plain(f"scratchgo: {text}"), fg="red", err=True)


def emit(value: object) -> None:
    """One line of JSON. It is all ASCII, and so survives any console's encoding."""
    typer.echo(json.dumps(value))


@contextmanager
def progress(label: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """Show a bar if a person is watching, and give a function that sets how much is done."""
    if not sys.stderr.isatty():
        yield lambda _done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Results pass through Rich, to land above the bar, only if they go to the terminal too.
    with Progress(
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


class _LogToTerminal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if os.environ.get("SCRATCHGO_DEBUG"):
            warn(self.format(record))
        elif record.exc_info:
            warn(f"{record.getMessage()} (Set SCRATCHGO_DEBUG=1 for the details.)")
        else:
            warn(record.getMessage())
