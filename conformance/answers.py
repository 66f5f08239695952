"""A server under comparison, and its answers."""

from __future__ import annotations

import itertools
import os
import re
import sys
import time
from dataclasses import dataclass

from generate.access import ROLE
from generate.scenario import Step
from wire import Connection, CqlError

KEYSPACES = (f"differential_{os.getpid()}_{number}" for number in itertools.count())


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    error: str = ""
    message: str = ""
    page_sizes: tuple[int, ...] = ()

    def comparable(self) -> list[str]:
        return list(map(without_accidents, self.lines))


def without_accidents(line: str) -> str:
    """Cassandra names to_json by the spelling that it saw first, and its Java prints some floats a digit longer."""
    line = re.sub(r"\d\.\d+E\d+", lambda match: f"{float(match[0]):.6g}", line.replace("tojson", "to_json"))
    line = re.sub(r"\d\.\d+E-4\d\b", lambda match: f"{float(match[0]):.1g}", line)
    return re.sub(r"\b\d{6,16}\b", without_clock, line)


def without_clock(match: re.Match[str]) -> str:
    """Hides what depends on when a statement ran: a server's writetime, and the seconds that a TTL has lost."""
    number = int(match[0])
    if abs(number / 1e6 - time.time()) < 3600:
        return "now"
    lost = -number % 1000000
    return str(number + lost) if lost < 600 and number < 10**7 else match[0]


class Server:
    def __init__(self, address: str, replicas: int = 1, with_role: bool = False) -> None:
        self.connection, self.replicas = Connection(address), replicas
        self.role: Connection | None = None
        self.encoded: dict[str, str | None] = {}
        if with_role:
            self.connection.execute(f"CREATE ROLE IF NOT EXISTS {ROLE} WITH PASSWORD = 'pw' AND LOGIN = true")
            self.connection.execute(f"GRANT EXECUTE ON ALL FUNCTIONS TO {ROLE}")
            self.role = Connection(address, login=(ROLE, "pw"))
        self.keyspace = next(KEYSPACES)

    def reset(self) -> None:
        self.drop()
        self.connection.execute(f"CREATE KEYSPACE {self.keyspace} WITH replication = "
                                f"{{'class': 'SimpleStrategy', 'replication_factor': {self.replicas}}}")
        self.encoded.clear()
        for connection in filter(None, (self.connection, self.role)):
            connection.execute(f"USE {self.keyspace}")

    def encode(self, typed_literal: str) -> str | None:
        """Its bytes, as the server selects them; None if it is refused."""
        if not self.encoded:
            self.connection.execute("CREATE TABLE one_row (k int PRIMARY KEY)")
            self.connection.execute("INSERT INTO one_row (k) VALUES (0)")
        if typed_literal not in self.encoded:
            try:
                rows = self.connection.execute(f"SELECT {typed_literal} FROM one_row WHERE k = 0", raw=True)
                self.encoded[typed_literal] = rows.values[0][0] if rows else None
            except CqlError:
                self.encoded[typed_literal] = None
        return self.encoded[typed_literal]

    def drop(self) -> None:
        """Cassandra cannot drop a keyspace that it fails to flush, so then the next scenario gets another."""
        if self.ask(Step(f"DROP KEYSPACE IF EXISTS {self.keyspace}")).error:
            print(f"-- Could not drop {self.keyspace}.", file=sys.stderr)
            self.keyspace = next(KEYSPACES)

    def ask(self, step: Step) -> Answer:
        try:
            connection = self.role if step.as_role and self.role else self.connection
            rows = connection.execute(step.text, "QUORUM", step.page_size, step.prepared, step.bound)
        except CqlError as error:
            return Answer([f"error {error.kind}"], error.kind, str(error))
        return Answer(rows.lines(), page_sizes=tuple(rows.page_sizes)) if rows else Answer([])

    def await_builds(self) -> None:
        """Cassandra builds indexes and views in the background, and answers otherwise until it has."""
        pairs = (("system_schema.indexes", "system.\"IndexInfo\"", "table_name"),
                 ("system_schema.views", "system.built_views", "keyspace_name"))
        deadline = time.monotonic() + 20
        for declared, built, column in pairs:
            while self.count(built, column) < self.count(declared, "keyspace_name") and time.monotonic() < deadline:
                time.sleep(0.02)

    def count(self, table: str, column: str) -> int:
        return len(self.connection.execute(f"SELECT * FROM {table} WHERE {column} = '{self.keyspace}'").values)
