"""What a SELECT returns: columns, their parts, functions and aggregates."""

from __future__ import annotations

import re

from .cqltypes import COLLECTIONS, NATIVE, NUMBERS, Type, Types
from .dice import Dice
from .tables import Column, Table, names
from .values import Values

TIME_FUNCTIONS = ("to_date", "to_timestamp", "to_unix_timestamp", "toDate", "min_timeuuid", "max_timeuuid")
MATH_FUNCTIONS = ("abs", "round", "exp", "log", "log10")


class Selection:
    def __init__(self, dice: Dice, types: Types, values: Values) -> None:
        self.dice, self.types, self.values = dice, types, values

    def plain(self, table: Table) -> str:
        return self.dice.weighted(
            (5, lambda: "*"),
            (2, lambda: names(self.dice.some(table.columns, 4))),
            (4, lambda: self.dice.several(1, 3, lambda: self.aliased(self.selector(table)))))

    def aggregates(self, table: Table) -> str:
        def aggregate() -> str:
            column = self.dice.choice(table.columns)
            summable = column.type.kind in (*NUMBERS, "counter") or self.dice.chance(3)
            function = self.dice.choice(("count", "min", "max") + ("sum", "avg") * 2 * summable)
            return self.dice.pick("count(*)", column.name, *[f"{function}({column})"] * 4)

        return self.dice.several(1, 3, lambda: self.aliased(aggregate()))

    def aliased(self, selector: str) -> str:
        # Cassandra names a column after a user type's literal with the fields in hash order.
        return selector + self.dice.maybe(100 if re.search(r"\[.*\{[abc]:", selector) else 10, " AS " + self.dice.pick("x", "y", '"Z z"'))

    def selector(self, table: Table) -> str:
        dice, column = self.dice, self.dice.choice(table.columns)
        other = dice.choice(table.columns)
        return dice.weighted(
            (2, lambda: column.name),
            (6, lambda: self.of_type(column if dice.chance(95) else Column(column.name, other.type), table)),
            (0.1 if column in table.key or table.counters else 3,
             lambda: f"{dice.pick('writetime', 'ttl', 'maxwritetime')}({column})"),
            (0.7, lambda: f"token({names(table.partition)})"),
            (1, lambda: f"{dice.pick('toJson', 'to_json')}({column})"),
            (0.4, lambda: dice.pick(f"({column}, {other})", f"[{column}, {column}]", f"{{{column}: {other}}}")),
            (0.4, lambda: self.literal(self.types.single_cell(1))))

    def literal(self, kind: Type) -> str:
        return f"({kind}) {self.values.of(kind)}"

    def of_type(self, column: Column, table: Table) -> str:
        dice, kind = self.dice, column.type
        if kind.kind in COLLECTIONS:
            return self.of_collection(column)
        if kind.kind == "udt":
            field = f"{column}.{dice.choice(kind.fields)}"
            return dice.pick(field, field, field, f"writetime({field})")
        if kind.kind == "vector":
            return f"similarity_{dice.pick('cosine', 'euclidean', 'dot_product')}({column}, {self.values.of(kind)})"
        number, moment = kind.kind in (*NUMBERS, "counter"), kind.kind in ("timestamp", "date", "timeuuid")
        operands = [other.name for other in table.columns if other.type.kind in NUMBERS]
        operands.append(self.values.of(Type(dice.choice(NUMBERS))))
        return dice.weighted(
            (2, lambda: f"CAST({column} AS {dice.choice(NUMBERS if number and dice.chance(70) else ('text', dice.choice(NATIVE)))})"),
            (1, lambda: f"{kind.kind}_as_blob({column})"),
            (4 * number, lambda: f"{column} {dice.choice('+-*/%')} {dice.choice(operands)}"),
            (1 * number, lambda: f"-{column}"),
            (2 * number, lambda: f"{dice.choice(MATH_FUNCTIONS)}({column})"),
            (3 * moment, lambda: f"{dice.choice(TIME_FUNCTIONS)}({column})"),
            (2 * moment, lambda: f"{column} {dice.choice('+-')} {self.values.of(Type('duration'))}"),
            (1 * (kind.kind in ("text", "ascii")), lambda: f"{column} + {self.values.of(kind)}"),
            (0.4, lambda: dice.pick(f"mask_default({column})", f"mask_null({column})", f"mask_hash({column})",
                                    f"mask_inner({column}, 1, 0)", f"mask_outer({column}, 0, 1)")))

    def of_collection(self, column: Column) -> str:
        dice, kind = self.dice, column.type
        keyed = 0.1 if kind.kind == "list" else 3

        def key() -> str:
            return self.values.of(kind.parts[0])

        return dice.weighted(
            (keyed, lambda: f"{column}[{key()}]"),
            (keyed, lambda: f"{column}[{dice.pick(f'{key()} .. {key()}', f'.. {key()}', f'{key()} ..')}]"),
            (keyed / 4, lambda: f"{dice.pick('writetime', 'ttl')}({column}[{key()}])"),
            (3, lambda: f"collection_{dice.pick('count', 'min', 'max', 'sum', 'avg')}({column})"),
            (2 if kind.kind == "map" else 0.1, lambda: f"map_{dice.pick('keys', 'values')}({column})"))
