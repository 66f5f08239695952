"""A whole script: a schema, then writes and reads in turn."""

from __future__ import annotations

import re
from dataclasses import dataclass

from . import markers
from .access import Access
from .cqltypes import Types
from .dice import Dice
from .functions import Functions
from .reads import Reads
from .relations import Relations
from .selection import Selection
from .tables import Table, Tables
from .values import Values
from .writes import Writes

TOKEN = re.compile(r"\$\$.*?\$\$|'(?:[^']|'')*'|\"[^\"]*\"|[\w.-]+|[<>!+-]=|\S")
REMOVAL = re.compile(r"\b([sn]\d+)(?: -|\[)")
ELEMENT_TEST = re.compile(r"\b([sn]\d+)(?: CONTAINS|\[)")


@dataclass(frozen=True)
class Step:
    text: str
    page_size: int = 0
    prepared: bool = False
    bound: tuple[str, ...] = ()
    as_role: bool = False

    @property
    def reads(self) -> bool:
        return self.text.startswith(("SELECT", "DESCRIBE"))

    @property
    def changes_schema(self) -> bool:
        return self.text.startswith(("CREATE", "ALTER", "DROP", "GRANT", "REVOKE"))


def scenario(seed: int, length: int, with_functions: bool = False, with_markers: bool = False,
             with_roles: bool = False) -> list[Step]:
    dice = Dice(seed)
    types = Types(dice)
    values, tables = Values(dice, types, with_markers), Tables(dice, types)
    relations = Relations(dice, values)
    writes, reads = Writes(dice, values, relations), Reads(dice, relations, Selection(dice, types, values))

    script = [types.create_user_type() for _ in range(dice.pick(0, 1, 1, 2))]
    table = tables.table("t")
    script.append(tables.create(table))
    script += [tables.create_index(table) for _ in range(dice.pick(0, 0, 0, 1, 2, 3))]
    readable = [table]
    if dice.chance(20):
        view, statement = tables.view(table)
        script.append(statement)
        readable += [view] * (not table.counters)

    functions = Functions(dice, types, values, table)
    if with_functions:
        script += functions.first_statements()

    access = Access(dice, values, readable)
    if with_roles:
        script += access.first_statements()
    script = list(map(markers.as_literals, script))

    pruned: set[str] = set()
    while len(script) < length:
        statement = dice.weighted(
            (45, lambda: writes.any(table)),
            (50, lambda: reads.any(dice.choice(readable))),
            (80 * with_functions, functions.any),
            (4 * with_roles, access.any),
            (4, lambda: f"SELECT * FROM {dice.choice(readable).name}"),
            (0.3 * (len(readable) == 1), lambda: tables.alter(table)))
        pruned.update(REMOVAL.findall(statement) if "SELECT" not in statement else ())
        # Cassandra's filter on a static collection matches the tombstone of an element.
        if statement.startswith("SELECT") and pruned.intersection(ELEMENT_TEST.findall(statement)) & statics(table):
            continue
        if dice.chance(3):
            script.append(slip(dice, markers.as_literals(statement)))
        else:
            script.append(markers.as_literals(statement) if Step(statement).changes_schema else markers.choose(dice, statement))
    return [Step(text, dice.pick(0, 0, 1, 2, 3, 7), dice.chance(25), (), with_roles and not Step(text).changes_schema)
            for text in script]


def statics(table: Table) -> set[str]:
    return {column.name for column in table.others if column.static}


def slip(dice: Dice, statement: str) -> str:
    """The statement with one token lost, doubled, or put in the place of another."""
    tokens = list(TOKEN.finditer(statement))[1:]
    target, other = dice.choice(tokens), dice.choice(tokens)
    return statement[:target.start()] + dice.pick("", f"{target[0]} {target[0]}", f" {other[0]} ") + statement[target.end():]
