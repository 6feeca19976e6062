"""How pytest runs the tests. Their fixtures are in `tests/support/`."""

import gc
import os
import sys
from pathlib import Path

collect_ignore = [] if hasattr(os, "fork") else ["test_kills.py", "test_two_processes.py"]


def pytest_sessionstart(session):
    gc.set_threshold(0)  # What collecting the tests builds is kept.
    # Otherwise each worker, and each process that a test starts, would compile the whole project again.
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    plugins = session.config.pluginmanager
    # The process that only hands out the tests would keep the workers waiting while it imported the bot.
    if not plugins.has_plugin("dsession"):
        plugins.import_plugin("tests.support.fixtures")
        plugins.import_plugin("tests.support.command_line")


def pytest_collection_modifyitems(items):
    """The kills go first: they are the longest, and forking is cheap while the process is small."""
    items.sort(key=lambda item: item.path != Path(__file__).with_name("test_kills.py"))


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_setup():
    """Garbage is cheapest to collect between tests, so the threshold is above what most of them make."""
    gc.collect(0)
    gc.set_threshold(300_000)  # Each time, since a test that runs the `mariaccia` command lowers it.


def pytest_sessionfinish():
    gc.freeze()  # Or pytest and then Python would search it all for garbage, several times.
