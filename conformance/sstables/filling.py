"""A random table, the writes that fill it, and the reads that ask for its rows."""

from __future__ import annotations

import re

from reference import COMPRESSORS, compression

from generate.cqltypes import INT, TEXT, Type, Types
from generate.dice import Dice
from generate.relations import Relations
from generate.tables import Column, Tables, names
from generate.values import Values
from generate.writes import Writes

# These may give an empty value, with which in its key Cassandra cannot flush a row of some types.
UNFLUSHABLE = re.compile(r"JSON|fromJson|blob_as_(tinyint|smallint|date|time)\(0x")


class Filling:
    def __init__(self, seed: int, vectors: bool) -> None:
        self.dice = dice = Dice(seed)
        types = Types(dice)
        # The tables of a run share a keyspace, so their types need names of their own.
        self.rename = lambda text: text.replace(" u0", f" u{seed}_0").replace("<u0", f"<u{seed}_0")
        self.values, self.tables = Values(dice, types), Tables(dice, types)
        self.relations = Relations(dice, self.values)
        self.writes = Writes(dice, self.values, self.relations)
        while True:
            types.user_types.clear()
            self.schema = [types.create_user_type() for _ in range(dice.pick(0, 1, 1))]
            self.table = table = self.tables.table(f"t{seed}")
            self.wide = not table.counters and dice.chance(30)
            compact = not self.wide and dice.chance(12)
            if self.wide:
                table.clustering.insert(dice.randint(0, len(table.clustering)), Column("w", INT))
                table.others.append(Column("pad", TEXT))
            elif compact:
                simple = [column for column in table.others if not column.static and not column.type.multi_cell]
                table.others = simple[:1] if table.clustering else simple or [Column("v", INT)]
            elif dice.chance(6):
                table.others += [Column(f"x{i}", Type("counter") if table.counters else types.column()) for i in range(70)]
            options = ["COMPACT STORAGE"] * compact + [
                compression(COMPRESSORS[seed % len(COMPRESSORS)], dice.pick(1, 4, 16, 64)),
                "compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': false}",
                f"gc_grace_seconds = {dice.pick(0, 864000, 864000)}", f"min_index_interval = {dice.pick(2, 128)}",
                f"bloom_filter_fp_chance = {dice.pick(0.01, 0.01, 0.1, 1)}"]
            columns = ", ".join(column.definition() for column in table.columns)
            self.schema.append(f"CREATE TABLE {table.name} ({columns}, {table.primary_key()}){table.options(options)}")
            if vectors or "vector" not in "".join(self.schema):
                break
        if self.wide or dice.chance(30):
            self.values.favourites[INT] = [str(number) for number in range(-20, 60)]
        self.home = [self.values.element(column.type) for column in table.partition]

    def round(self) -> list[str]:
        """The writes between two flushes. Cassandra refuses some."""
        dice, table = self.dice, self.table
        script = [self.tables.alter(table)] if dice.chance(15) and not self.wide else []
        for _ in range(dice.pick(3, 20, 50)):
            write = self.writes.single(table, self.home if dice.chance(60 if self.wide else 10) else None)
            script.append(write.replace("TTL 2000000", "TTL 1"))
        for _ in range(40 * self.wide):
            key = self.home + [self.values.element(column.type) for column in table.clustering]
            script.append(f"INSERT INTO {table.name} ({names(table.key)}, pad) "
                          f"VALUES ({', '.join(key)}, '{'p' * dice.pick(10, 300, 1100)}')")
        for _ in range(dice.pick(0, 1, 4) * bool(table.clustering) * (not table.counters)):
            script.append(f"DELETE FROM {table.name}{dice.maybe(60, f' USING TIMESTAMP {dice.randint(1, 99)}')}"
                          + self.relations.where(self.at_home() + self.relations.clustering(table)))
        return [statement for statement in script if not UNFLUSHABLE.search(statement)]

    def at_home(self) -> list[str]:
        return [f"{column} = {value}" for column, value in zip(self.table.partition, self.home)]

    def reads(self) -> list[str]:
        dice, table, relations = self.dice, self.table, self.relations
        source = f" FROM {table.name}"
        times = [f"writetime({column})" for column in table.others if not column.type.multi_cell and not table.counters]
        script = ["SELECT *" + source, f"SELECT {', '.join([names(table.key), *times])}{source}",
                  f"SELECT DISTINCT {names(table.partition)}{source}",
                  "SELECT *" + source + relations.where(relations.token_range(table))]
        for _ in range(16 if self.wide else 6):
            where = self.at_home() if dice.chance(80 if self.wide else 30) else relations.equal(table.partition)
            order = "".join(f" ORDER BY {column} {dice.pick('ASC', 'DESC')}" for column in table.clustering[:1])
            script.append(f"SELECT *{source}{relations.where(where + relations.clustering(table))}{order}"
                          + dice.maybe(20, f" LIMIT {dice.randint(1, 9)}"))
        return script
