"""One file, one connection that writes and one that reads."""

import asyncio
import sqlite3
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple, Self

import aiosqlite

from bot.store.migrate import migrate

BUSY_SECONDS = 1.0
"""How long to wait for another process's lock. It leaves time to answer within Discord's three seconds."""

Parameters = Sequence[int | str | None]


class Statement(NamedTuple):
    sql: str
    parameters: Parameters = ()


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()
        self._lockout: sqlite3.OperationalError | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path)
        return cls(await _connect(path), await _connect(path))

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    async def read(self, sql: str, *parameters: int | str | None) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def commit(self, *statements: Statement) -> None:
        """All or nothing, and on disk when it returns."""
        # Shielded, so that a cancelled caller cannot leave a transaction open for the next one.
        await asyncio.shield(self._commit(statements))

    async def _commit(self, statements: Sequence[Statement]) -> None:
        earlier = self._lockout
        async with self._writing:
            if self._lockout and self._lockout is not earlier:  # it has had its wait, in the queue
                raise copy(self._lockout)
            try:
                await self._write(statements)
            except sqlite3.OperationalError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                    self._lockout = copy(error)
                raise

    async def _write(self, statements: Sequence[Statement]) -> None:
        if len(statements) == 1:  # its own transaction, in one thread hop instead of three
            await self._writer.execute_fetchall(*statements[0])
            return
        try:
            for statement in (Statement("BEGIN IMMEDIATE"), *statements, Statement("COMMIT")):
                await self._writer.execute_fetchall(*statement)
        except BaseException:
            await self._writer.rollback()
            raise


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.row_factory = sqlite3.Row
    # Always secure_delete, or a row's earlier versions would outlive its erasure in free pages.
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    return connection
