"""How a command gives up: one line on standard error, and a non-zero exit status."""

from typing import NoReturn

import typer

FAILED = 1
# EX_CONFIG of sysexits.h. Trying again can't help, so the systemd unit doesn't.
MISCONFIGURED = 78


def fail(cause: object, status: int = FAILED) -> NoReturn:
    typer.echo(f"mariaccia: {' '.join(str(cause).splitlines())}", err=True)
    raise typer.Exit(status)
