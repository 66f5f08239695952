"""Tables, and the statements that create and change them, their indexes and their views."""

from __future__ import annotations

from dataclasses import dataclass, field

from .cqltypes import COLLECTIONS, Type, Types
from .dice import Dice


@dataclass(frozen=True)
class Column:
    name: str
    type: Type
    static: bool = False

    def __str__(self) -> str:
        return self.name

    def definition(self) -> str:
        return f"{self.name} {self.type}{' STATIC' * self.static}"


@dataclass
class Table:
    name: str
    partition: list[Column]
    clustering: list[Column]
    others: list[Column]
    descending: set[Column]
    counters: bool = False
    indexed: list[Column] = field(default_factory=list)
    dropped: list[Column] = field(default_factory=list)

    @property
    def key(self) -> list[Column]:
        return self.partition + self.clustering

    @property
    def columns(self) -> list[Column]:
        return self.key + self.others

    def primary_key(self) -> str:
        return f"PRIMARY KEY ({', '.join([f'({names(self.partition)})', *map(str, self.clustering)])})"

    def options(self, more: list[str]) -> str:
        order = ", ".join(f"{column} {'DESC' if column in self.descending else 'ASC'}" for column in self.clustering)
        options = [f"CLUSTERING ORDER BY ({order})"] * bool(self.descending) + more
        return " WITH " + " AND ".join(options) if options else ""


def names(columns: list[Column]) -> str:
    return ", ".join(map(str, columns))


class Tables:
    def __init__(self, dice: Dice, types: Types) -> None:
        self.dice, self.types = dice, types

    def table(self, name: str) -> Table:
        dice, counters = self.dice, self.dice.chance(10)
        partition = [Column(f"p{i}", self.types.key()) for i in range(dice.pick(1, 1, 1, 2))]
        clustering = [Column(f"c{i}", self.types.key()) for i in range(dice.pick(0, 1, 1, 2, 2, 3))]
        kind = (lambda: Type("counter")) if counters else self.types.column
        statics = [Column(f"s{i}", kind(), True) for i in range(dice.pick(0, 0, 1, 2) * bool(clustering))]
        regulars = [Column(f"v{i}", kind()) for i in range(dice.pick(0, 1, 2, 3, 3, 4, 4, 5) or counters)]
        return Table(name, partition, clustering, statics + regulars, self.descending(clustering), counters)

    def descending(self, clustering: list[Column]) -> set[Column]:
        return {column for column in clustering if self.dice.chance(35)}

    def create(self, table: Table) -> str:
        columns = ", ".join(column.definition() for column in table.columns)
        expiring = ["default_time_to_live = 3000000"] * (not table.counters and self.dice.chance(8))
        return f"CREATE TABLE {table.name} ({columns}, {table.primary_key()}){table.options(expiring)}"

    def create_index(self, table: Table) -> str:
        dice, column = self.dice, self.dice.choice(table.columns + table.others)
        table.indexed.append(column)
        target = column.name
        if column.type.kind in COLLECTIONS and dice.chance(85):
            parts = ("KEYS", "VALUES", "ENTRIES") if column.type.kind == "map" else ("VALUES",)
            target = f"{'FULL' if column.type.frozen else dice.choice(parts)}({column})"
        using = " USING 'sai'" + dice.maybe(20 * (column.type.kind == "text"), " WITH OPTIONS = {'case_sensitive': false}")
        # Cassandra's SAI orders addresses in its own way.
        return f"CREATE INDEX ON {table.name} ({target}){dice.maybe(50 * (column.type.kind != 'inet'), using)}"

    def view(self, base: Table) -> tuple[Table, str]:
        dice = self.dice
        regulars = [column for column in base.others if not column.static]
        key = base.key + dice.some([column for column in regulars if not column.type.multi_cell], 1) * dice.chance(75)
        dice.shuffle(key)
        others = [column for column in regulars if column not in key and dice.chance(70)]
        # Cassandra mistakes the type of a descending column that moves into a partition key.
        key.sort(key=base.descending.__contains__)
        split = dice.randint(1, min(2, len(key) - len(base.descending)))
        view = Table(f"{base.name}_view", key[:split], key[split:], others, self.descending(key[split:]))
        present = " AND ".join(f"{column} IS NOT NULL" for column in key)
        return view, (f"CREATE MATERIALIZED VIEW {view.name} AS SELECT {names(view.columns)} FROM {base.name} "
                      f"WHERE {present} {view.primary_key()}{view.options([])}")

    def alter(self, table: Table) -> str:
        dice = self.dice
        if table.others and dice.chance(40):
            column = dice.choice(table.others)
            if column not in table.indexed:
                table.others.remove(column)
                table.dropped.append(column)
            return f"ALTER TABLE {table.name} DROP {column}"
        if table.dropped and dice.chance(60):
            column = table.dropped.pop()
        else:
            kind = Type("counter") if table.counters else self.types.column()
            column = Column(f"n{dice.randrange(1000)}", kind, bool(table.clustering) and dice.chance(20))
        table.others.append(column)
        return f"ALTER TABLE {table.name} ADD {column.definition()}"
