"""INSERT, UPDATE, DELETE and batches."""

from __future__ import annotations

import json
import re

from .cqltypes import COLLECTIONS, Type
from .dice import Dice
from .relations import Relations
from .tables import Column, Table, names
from .values import Values, quoted

# Whole millions, so that a comparison can tell them from the seconds that have passed since.
TTLS = (0, 1000000, 2000000)
# Cassandra refuses these only on reaching them, in no fixed order, so each stands alone.
FAILS_WHEN_TESTED = re.compile(r"([<>]=?|CONTAINS|KEY) (null|\{\}|\[\])|\[(-|null)|\(")


class Writes:
    def __init__(self, dice: Dice, values: Values, relations: Relations) -> None:
        self.dice, self.values, self.relations = dice, values, relations
        self.timestamp_percent = dice.pick(0, 0, 10, 100)
        self.clock = 0

    def any(self, table: Table) -> str:
        return self.batch(table) if self.dice.chance(10) else self.single(table)

    def single(self, table: Table, partition: list[str] | None = None) -> str:
        """A write, to the partition with these key values if they are given."""
        dice = self.dice
        partition = partition or self.partition(table)
        conditional = dice.chance(1 if table.counters or self.timestamp_percent == 100 else 14)
        return dice.weighted(
            (0.1 if table.counters else 5, lambda: self.insert(table, partition, conditional)),
            (0.02 if table.counters else 0.7, lambda: self.insert_json(table)),
            (5 * bool(table.others), lambda: self.update(table, partition, conditional)),
            # What a counter holds after it was deleted depends on when its replica last flushed.
            (0 if table.counters else 2, lambda: self.delete(table, partition, conditional)))

    def partition(self, table: Table) -> list[str]:
        return [self.values.of(column.type) for column in table.partition]

    def batch(self, table: Table) -> str:
        dice = self.dice
        kind = "COUNTER " if dice.chance(95 if table.counters else 2) else dice.maybe(40, "UNLOGGED ")
        partition = self.partition(table) if dice.chance(70) else None
        statements = [self.single(table, partition) for _ in range(dice.randint(1, 4))]
        body = next((f"{each};" for each in statements if FAILS_WHEN_TESTED.search(each.partition(" IF ")[2])),
                    " ".join(f"{each};" for each in statements))
        return f"BEGIN {kind}BATCH{dice.maybe(5, f' USING TIMESTAMP {self.clock}')} {body} APPLY BATCH"

    def using(self, table: Table, conditional: bool, expiring: bool = True) -> str:
        dice, options = self.dice, []
        if dice.chance(2 if conditional or table.counters else self.timestamp_percent):
            self.clock += dice.chance(50)
            options.append(f"TIMESTAMP {self.clock - dice.pick(0, 0, 0, 1, 5, 30)}")
        if dice.chance(15 if expiring and not table.counters else 0.5):
            options.append(f"TTL {dice.choice(TTLS) if dice.chance(97) else dice.pick(-1, 630720001, 'null')}")
        return " USING " + " AND ".join(options) if options else ""

    def value(self, column: Column) -> str:
        return "null" if self.dice.chance(10) else self.values.of(column.type)

    def clustering_for(self, table: Table, written: list[Column]) -> list[Column]:
        """The clustering columns to name: mostly none, if only static columns are written."""
        only_static = bool(written) and all(column.static for column in written)
        return [] if self.dice.chance(85 if only_static else 1.5) else table.clustering

    def insert(self, table: Table, partition: list[str], conditional: bool) -> str:
        others = [column for column in table.others if self.dice.chance(70)]
        clustering = self.clustering_for(table, others)
        values = partition + [self.values.of(column.type) for column in clustering] + list(map(self.value, others))
        return (f"INSERT INTO {table.name} ({names(table.partition + clustering + others)}) "
                f"VALUES ({', '.join(values)}){' IF NOT EXISTS' * conditional}{self.using(table, conditional)}")

    def insert_json(self, table: Table) -> str:
        given = [column for column in table.columns if self.dice.chance(98 if column in table.key else 60)]
        row = json.dumps({column.name: self.values.json(column.type) for column in given}, ensure_ascii=False)
        default = self.dice.pick("", " DEFAULT UNSET", " DEFAULT NULL")
        return f"INSERT INTO {table.name} JSON {quoted(row)}{default}{self.using(table, False)}"

    def update(self, table: Table, partition: list[str], conditional: bool) -> str:
        written = self.dice.some(table.others, 3)
        written += written[:1] * self.dice.chance(6)
        assignments = [self.assignment(column, conditional) for column in written]
        rows = self.relations.equal(self.clustering_for(table, written), 10)
        return (f"UPDATE {table.name}{self.using(table, conditional)} SET {', '.join(assignments)}"
                f"{self.where(table, partition, rows)}{self.conditions(table) if conditional else ''}")

    def assignment(self, column: Column, conditional: bool) -> str:
        dice, kind, of = self.dice, column.type, self.values.of
        collection = kind.kind in COLLECTIONS
        editable = 4 if kind.multi_cell else 0.05

        def add_or_remove(sign: str) -> str:
            operand = of(Type("set", kind.parts[:1]) if kind.kind == "map" and sign == "-" else kind)
            return dice.pick(f"{column} = {column} {sign} {operand}", f"{column} {sign}= {operand}")

        def set_part() -> str:
            target, part = self.relations.part(column)
            return f"{target} = {'null' if dice.chance(15) else of(part)}"

        return dice.weighted(
            (0.1 if kind.kind == "counter" else 3, lambda: f"{column} = {self.value(column)}"),
            (8 if kind.kind == "counter" else editable if collection else 0.03 + conditional,
             lambda: add_or_remove(dice.choice("++-"))),
            (editable / 3 if kind.kind == "list" else 0.02, lambda: f"{column} = {of(kind)} + {column}"),
            ({"list": 0.4, "set": 0.02, "map": 1, "udt": 1}.get(kind.kind, 0) * editable, set_part))

    def delete(self, table: Table, partition: list[str], conditional: bool) -> str:
        dice = self.dice
        columns = dice.some(table.others, 2) * dice.chance(45)
        targets = [self.relations.part(column)[0] if column.type.multi_cell and dice.chance(60) else column.name
                   for column in columns]
        if dice.chance(95 if columns or conditional else 35):
            rows = self.relations.equal(self.clustering_for(table, columns), 10)
        else:
            rows = self.relations.clustering(table)
        return (f"DELETE {', '.join(targets)}{' ' * bool(targets)}FROM {table.name}{self.using(table, conditional, False)}"
                f"{self.where(table, partition, rows)}{self.conditions(table) if conditional else ''}")

    def where(self, table: Table, partition: list[str], rows: list[str]) -> str:
        key = [self.relations.among(column.name, column.type) if self.dice.chance(6) else f"{column} = {value}"
               for column, value in zip(table.partition, partition)]
        stray = [self.relations.filter(self.dice.choice(table.columns))] * self.dice.chance(1.5)
        return self.relations.where(key + rows + stray)

    def conditions(self, table: Table) -> str:
        if not table.others or self.dice.chance(25):
            return " IF EXISTS"
        columns = self.dice.some(table.others if self.dice.chance(97) else table.columns, 2)
        conditions = list(map(self.relations.condition, columns))
        return " IF " + next(filter(FAILS_WHEN_TESTED.search, conditions), " AND ".join(conditions))
