"""Users' functions and aggregates: their definitions, and statements that call them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .cqltypes import INT, TEXT, Type, Types
from .dice import Dice
from .tables import Table
from .values import Values

# Java that gives another value of the type of x.
CHANGES = {
    "tinyint": ["(byte) (x + 1)"], "smallint": ["(short) -x"], "int": ["x + 1", "100 / x", "Math.abs(x)"],
    "bigint": ["x * 2", "Math.addExact(x, 1L)"], "counter": ["x + 1"], "time": ["x / 2"],
    "varint": ["x.negate()", "x.pow(2)"], "decimal": ["x.add(x)", "x.stripTrailingZeros()"],
    "float": ["x / 2"], "double": ["Math.floor(x)"], "boolean": ["!x"],
    "text": ["x + x.length()", "x.toUpperCase()", 'x.replaceAll("[a-z]+", "<$0>")'],
    "ascii": ["x.trim()", "x.substring(1)", 'x.isEmpty() ? "é" : x'],
    "blob": ["ByteBuffer.allocate(x.remaining())", "(ByteBuffer) x.slice().position(1)"],
    "timestamp": ["new Date(x.getTime() + 1)"], "date": ["x.add(Calendar.MONTH, 1)"],
    "uuid": ["new UUID(x.getMostSignificantBits(), 1)"],
    "list": ["x.subList(0, 1)", "x.subList(0, 0)"], "set": ["Collections.singleton(x.iterator().next())"],
    "tuple": ["x.setToNull(0)", "udfContext.newArgTupleValue(0)"],
    "udt": ['x.setToNull("a")', "x.getType().newValue()"],
}
# Their text has the digits of floats, or an address that differs from run to run.
UNPRINTABLE = ("float", "double", "blob", "timeuuid", "timestamp")


@dataclass(frozen=True)
class Routine:
    name: str
    arguments: tuple[Type, ...]
    result: Type
    aggregate: bool = False

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(map(str, self.arguments))})"


def thawed(kind: Type) -> Type:
    return replace(kind, frozen=False)


def printable(kind: Type) -> bool:
    return kind.kind not in UNPRINTABLE and all(map(printable, kind.parts))


class Functions:
    def __init__(self, dice: Dice, types: Types, values: Values, table: Table) -> None:
        self.dice, self.types, self.values, self.table = dice, types, values, table
        self.routines: list[Routine] = []
        self.folds = 0

    def first_statements(self) -> list[str]:
        return [self.create() for _ in range(8)] + self.aggregate() + self.aggregate()

    def any(self) -> str:
        return self.dice.weighted((10, self.select), (4, self.grouped), (6, self.update), (3, self.where),
                                  (1.5, self.create), (0.5, self.drop), (0.5, self.describe))

    def some_type(self) -> Type:
        return thawed(self.dice.choice(self.table.columns).type if self.dice.chance(85) else self.types.column())

    def define(self, routine: Routine, names: str, body: str, prefix: str = "CREATE FUNCTION") -> str:
        parameters = ", ".join(f"{name} {kind}" for name, kind in zip(names, routine.arguments))
        return (f"{prefix} {routine.name}({parameters}) {self.dice.pick('CALLED', 'RETURNS NULL')} ON NULL INPUT "
                f"RETURNS {routine.result} LANGUAGE java AS $${body}$$")

    def create(self) -> str:
        dice, kind = self.dice, self.some_type()
        arguments, result, value = dice.weighted(
            (3, lambda: ((kind,), kind, "x")),
            (3, lambda: ((kind,), kind, dice.choice(CHANGES.get(kind.kind, ["x"])))),
            (2 * printable(kind), lambda: ((kind,), TEXT, '"" + x')),
            (1, lambda: ((kind,), INT, "Objects.hashCode(x)")),
            (1, lambda: ((kind, self.some_type()), kind, "(Object) y == null ? null : x")),
            (0.5 * (kind.kind in ("tuple", "udt")), lambda: ((kind,), TEXT, '"" + x.isNull(0) + (x.getObject(0) == null)')))
        routine = Routine(dice.pick("f", "g", "h", f"f{len(self.routines)}", f"f{len(self.routines)}"), arguments, result)
        self.routines.append(routine)
        prefix = dice.pick("CREATE FUNCTION", "CREATE OR REPLACE FUNCTION", "CREATE FUNCTION IF NOT EXISTS")
        return self.define(routine, "xy", f"return {value};", prefix)

    def aggregate(self) -> list[str]:
        """Its functions are never replaced: Cassandra's aggregate would go on with the old ones."""
        dice, kind = self.dice, self.some_type()
        state, body = dice.weighted(
            (1, lambda: (INT, "return s + 1;")),
            (1, lambda: (kind, "return x;")),
            (printable(kind), lambda: (TEXT, 'return s + "," + x;')),
            (kind.kind != "counter" and not kind.multi_cell and kind.kind != "timeuuid",
             lambda: (Type("list", (kind,)), "if ((Object) x != null) s.add(x); return s;")))
        self.folds += 1
        step, last = Routine(f"step{self.folds}", (state, kind), state), Routine(f"last{self.folds}", (state,), state)
        whole = Routine(f"fold{self.folds}", (kind,), state, aggregate=True)
        self.routines.append(whole)
        initial = self.values.of(state)
        # Cassandra prints the value and reads it again, which fails if there is a quote in it.
        plain = "''" not in initial and "$$" not in initial
        return [self.define(step, "sx", body), self.define(last, "s", "return s;"),
                f"CREATE AGGREGATE {whole.signature} SFUNC {step.name} STYPE {state}"
                + dice.maybe(50, f" FINALFUNC {last.name}") + dice.maybe(80 * plain, f" INITCOND {initial}")]

    def drop(self) -> str:
        dice, routine = self.dice, self.dice.choice(self.routines)
        kind = "AGGREGATE" if routine.aggregate != dice.chance(10) else "FUNCTION"
        return dice.pick(f"DROP {kind} {dice.maybe(30, 'IF EXISTS ')}{dice.pick(routine.name, routine.signature)}",
                         f"DROP FUNCTION step{dice.randint(1, self.folds)}", "DROP TYPE u1")

    def describe(self) -> str:
        return self.dice.pick(
            "DESCRIBE FUNCTIONS", f"DESCRIBE FUNCTION {self.dice.choice(self.routines).name}",
            f"DESCRIBE AGGREGATE fold{self.dice.randint(1, self.folds)}",
            *(f"SELECT * FROM system_schema.{table} WHERE keyspace_name = 'ks'" for table in ("functions", "aggregates")))

    def call(self, routine: Routine, selecting: bool) -> str:
        given = [(kind, self.argument(kind, selecting)) for kind in routine.arguments]
        # Whether Cassandra finds the overload for a bare list depends on the order in which it tries them.
        shared = sum(each.name == routine.name for each in self.routines) > 1
        arguments = ", ".join(f"({kind}) {text}" if shared and text.startswith("[") else text for kind, text in given)
        return f"{self.dice.maybe(15, 'ks.')}{routine.name}({arguments})"

    def argument(self, kind: Type, selecting: bool) -> str:
        dice = self.dice
        columns = [column for column in self.table.columns if thawed(column.type) == kind or dice.chance(2)]
        inner = self.giving(kind)
        return dice.weighted(
            (12 * selecting * bool(columns), lambda: dice.choice(columns).name),
            (1.5 * bool(inner), lambda: self.call(dice.choice(inner), selecting)),
            (3, lambda: self.values.of(kind)),
            (1, lambda: f"({kind}) {self.values.of(kind)}"),
            (0.3, lambda: "null"))

    def giving(self, kind: Type) -> list[Routine]:
        return [routine for routine in self.routines if routine.result == thawed(kind) and not routine.aggregate]

    def term(self, kind: Type) -> str:
        fitting = self.giving(kind) or self.routines * self.dice.chance(10)
        return self.call(self.dice.choice(fitting), False) if fitting else self.values.of(kind)

    def selector(self, aggregate: bool) -> str:
        dice = self.dice
        call = self.call(dice.choice([routine for routine in self.routines if routine.aggregate == aggregate]), True)
        outer = dice.pick(*["{}"] * 8, "to_json({})", "max({})", "count({})", "CAST({} AS text)", "({}, (int) 1)")
        # Cassandra names the type of a function's timeuuid by its class, even inside a tuple.
        outer = "{}" if outer.startswith("(") and any(each.result.kind == "timeuuid" for each in self.routines) else outer
        # Cassandra names a column after a user type's literal with the fields in hash order.
        return outer.format(call) + dice.maybe(100 if ":" in call else 10, " AS x")

    def select(self) -> str:
        return f"SELECT {self.dice.maybe(10, 'JSON ')}{self.dice.several(1, 2, lambda: self.selector(False))} FROM {self.table.name}"

    def grouped(self) -> str:
        groups = ", ".join(column.name for column in self.table.key[:self.dice.randint(len(self.table.partition), len(self.table.key))])
        return f"SELECT {self.selector(True)} FROM {self.table.name}" + self.dice.maybe(50, f" GROUP BY {groups}")

    def equal(self, columns: list) -> str:
        return " AND ".join(f"{column} = {self.dice.pick(self.term, self.values.of)(column.type)}" for column in columns)

    def update(self) -> str:
        if not self.table.others:
            return self.where()
        dice, column = self.dice, self.dice.choice(self.table.others)
        adds = self.table.counters or (column.type.multi_cell and column.type.kind != "udt" and dice.chance(40))
        return (f"UPDATE {self.table.name} SET {column} = {f'{column} + ' * adds}{self.term(column.type)} "
                f"WHERE {self.equal(self.table.partition if column.static else self.table.key)}"
                + dice.maybe(15, f" IF {column} != {self.term(column.type)}"))

    def where(self) -> str:
        column = self.dice.choice(self.table.columns)
        test = self.dice.pick(self.equal(self.table.partition), f"{column} >= {self.term(column.type)} ALLOW FILTERING")
        return f"SELECT * FROM {self.table.name} WHERE {test}"
