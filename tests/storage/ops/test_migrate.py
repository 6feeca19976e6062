import asyncio
import logging
import shutil
from datetime import UTC, datetime
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import insert, inspect, select, text

from bot.settings import url_of_file
from storage.db.database import Database
from storage.ops import migrate as migration
from storage.ops.migrate import migrate, stored_revision
from storage.ops.revisions import NewerDatabase, current_revision, known_revisions, latest_revision
from storage.ops.scripts import alembic_config, upgrade
from storage.schema import admin_log, metadata, servers
from storage.servers import Server


@pytest.fixture
def migrated_once():
    """Here every database goes through the real scripts."""


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, file):
    return url_of_file(file) if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
async def database(url):
    database = Database(url)
    yield database
    await database.close()


@pytest.fixture
def next_release(monkeypatch, tmp_path):
    """Adds a revision with the given body after this release's last."""

    def add_revision(body):
        scripts = shutil.copytree(files("migrations"), tmp_path / "migrations")
        header = f"from alembic import op\nrevision, down_revision = 'next', {latest_revision()!r}\n"
        (scripts / "versions" / "next.py").write_text(f"{header}def upgrade():\n    {body}\n")
        config = Config()
        config.set_main_option("script_location", str(scripts))
        monkeypatch.setattr("storage.ops.scripts.alembic_config", lambda: config)
        monkeypatch.setattr(migration, "latest_revision", lambda: "next")

    return add_revision


def differences(connection):
    """Alembic's comparison leaves primary keys out."""
    keys = {name: inspect(connection).get_pk_constraint(name) for name in metadata.tables}
    return compare_metadata(MigrationContext.configure(connection), metadata) + [
        name
        for name, table in metadata.tables.items()
        if keys[name]["constrained_columns"] != table.primary_key.columns.keys()
    ]


def folder_bytes(file):
    return {path.name: path.read_bytes() for path in file.parent.iterdir()}


async def test_the_migrations_equal_the_tables(database):
    await migrate(database)
    async with database.read() as connection:
        assert await connection.run_sync(differences) == []


def test_the_scripts_are_named_after_their_revisions():
    scripts = ScriptDirectory.from_config(alembic_config())
    assert known_revisions() == [script.revision for script in scripts.walk_revisions()]


async def test_a_newer_database_is_refused(database):
    await migrate(database)
    async with database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(NewerDatabase, match="9999"):
        await migrate(database)
    async with database.read() as connection:
        assert await connection.run_sync(current_revision) == "9999"


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
async def test_a_newer_file_is_left_byte_for_byte(filled_file, sql, journal):
    sql(filled_file, "UPDATE alembic_version SET version_num = '9999'")
    sql(filled_file, f"PRAGMA journal_mode = {journal}")
    before = folder_bytes(filled_file)
    with pytest.raises(NewerDatabase):
        await migrate(Database(url_of_file(filled_file)))
    assert folder_bytes(filled_file) == before


async def test_an_up_to_date_file_is_neither_changed_nor_backed_up(filled_file):
    before = folder_bytes(filled_file)
    await migrate(Database(url_of_file(filled_file)))
    assert folder_bytes(filled_file) == before


async def test_migrating_leaves_logging_alone(database):
    handlers = list(logging.getLogger().handlers)
    await migrate(database)
    assert logging.getLogger().handlers == handlers
    assert not migration.log.disabled


async def test_a_file_is_backed_up_before_it_is_migrated(filled_file, next_release, sql):
    next_release("op.drop_table('admin_log')")
    await migrate(Database(url_of_file(filled_file)))
    assert sql(filled_file, "SELECT * FROM alembic_version") == [("next",)]
    kept = filled_file.with_name(f"games.schema-{latest_revision()}.db")
    assert sql(kept, "SELECT count(*) FROM admin_log") == [(1,)]


async def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(filled_file, next_release, sql):
    next_release("with op.batch_alter_table('servers', recreate='always') as t: t.drop_column('theme')")
    await migrate(Database(url_of_file(filled_file)))
    assert sql(filled_file, "SELECT count(*) FROM matches") == [(1,)]


async def test_a_migration_that_fails_halfway_changes_nothing(database, next_release):
    await migrate(database)
    next_release("op.drop_table('admin_log'); 1 / 0")
    with pytest.raises(ZeroDivisionError):
        await migrate(database)
    assert await stored_revision(database) == latest_revision()
    async with database.read() as connection:
        assert await connection.run_sync(differences) == []


async def test_bots_that_start_together_on_postgres_take_turns(postgres_url):
    databases = [Database(postgres_url) for _ in range(4)]
    await asyncio.gather(*map(migrate, databases))
    for database in databases:
        assert await stored_revision(database) == latest_revision()
        await database.close()


async def test_a_server_keeps_its_theme_only_if_an_admin_chose_it(database):
    async with database.write() as connection:
        await connection.run_sync(upgrade, "0010")
    stored = {1: ("happy-days", "level:hard"), 2: ("happy-days", "theme:happy-days"), 3: ("classic", "")}
    async with database.write() as connection:
        for guild_id, (theme, detail) in stored.items():
            await connection.execute(insert(servers), Server(guild_id, theme=theme)._asdict())
            entry = {"guild_id": guild_id, "at": datetime.now(UTC), "action": "settings", "detail": detail}
            await connection.execute(insert(admin_log), entry)
    await migrate(database)
    async with database.read() as connection:
        themes = await connection.scalars(select(servers.c.theme).order_by(servers.c.guild_id))
        assert list(themes) == [None, "happy-days", "classic"]
