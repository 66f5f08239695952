"""Masks, and the permissions of the role that runs a scenario's reads and writes."""

from __future__ import annotations

from .dice import Dice
from .tables import Table
from .values import Values

ROLE = "differential"
PERMISSIONS = ("SELECT", "MODIFY", "UNMASK", "SELECT_MASKED")


class Access:
    def __init__(self, dice: Dice, values: Values, tables: list[Table]) -> None:
        self.dice, self.values, self.tables = dice, values, tables

    def first_statements(self) -> list[str]:
        grants = [f"GRANT SELECT, MODIFY, SELECT_MASKED ON {table.name} TO {ROLE}" for table in self.tables]
        # Cassandra may keep what was granted on a dropped table of the same name.
        revokes = [f"REVOKE ALL ON {table.name} FROM {ROLE}" for table in self.tables]
        return [*revokes, *grants, *(self.mask() for _ in range(self.dice.randint(1, 3)))]

    def any(self) -> str:
        on = f"{self.dice.choice(PERMISSIONS)} ON {self.dice.choice(self.tables).name}"
        return self.dice.weighted(
            (1, self.mask), (5, lambda: f"GRANT {on} TO {ROLE}"), (2, lambda: f"REVOKE {on} FROM {ROLE}"))

    def mask(self) -> str:
        dice, column = self.dice, self.dice.choice(self.tables[0].columns)
        text = column.type.kind in ("text", "ascii")
        # Cassandra fails on a quote in an argument.
        replacement = self.values.fresh(column.type)
        mask = dice.weighted(
            (2, lambda: "MASKED WITH DEFAULT"), (1, lambda: "MASKED WITH mask_null()"), (1, lambda: "DROP MASKED"),
            (3 * ("''" not in replacement and "$$" not in replacement), lambda: f"MASKED WITH mask_replace({replacement})"),
            (0.2 + 4 * text, lambda: f"MASKED WITH mask_{dice.pick('inner', 'outer')}({dice.randint(0, 1)}, {dice.pick(0, 1, 'null')})"))
        return f"ALTER TABLE {self.tables[0].name} ALTER {column.name} {mask}"
