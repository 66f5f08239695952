"""Literals. A scenario draws on a few of each type, so that its statements meet the same rows."""

from __future__ import annotations

import json

from .cqltypes import NATIVE, NUMBERS, Type, Types
from .dice import Dice
from .markers import candidate

TIME_UUIDS = """00000000-0000-1000-8000-000000000000 50554d6e-29bb-11e5-b345-feff819cdc9f
    50554d6e-29bb-11e5-7f45-feff819cdc9f ffffffff-0000-1000-8080-808080808080 00000001-0001-11ef-0000-000000000001
    d2177dd0-eaa2-11de-a572-001b779c76e3""".split()
LITERALS = {
    "tinyint": "0 1 2 -1 7 127 -128".split(),
    "smallint": "0 1 2 -1 300 32767 -32768".split(),
    "int": "0 1 2 3 4 -1 -7 128 2147483647 -2147483648".split(),
    "bigint": "0 1 2 -1 4294967296 9223372036854775807 -9223372036854775808".split(),
    "varint": "0 1 -1 127 128 -129 65536 123456789012345678901234567890 -18446744073709551616".split(),
    "float": "0 -0.0 1 1.5 -2.25 0.1 1e10 3.4028235e38 1.4e-45 NaN Infinity -Infinity".split(),
    "double": "0 -0.0 1 2.5 -0.1 1e-7 1e21 1.7976931348623157e308 NaN Infinity -Infinity".split(),
    # No two are equal: which spelling of a key Cassandra keeps depends on when it flushes.
    "decimal": "0 1 1.10 -2.5 1e3 1E-10 99999999999999999999.999 -0.001".split(),
    "ascii": ["''", "'a'", "'A'", "'ab'", "'b'", "'it''s'", "' '", "'12'"],
    "text": ["''", "'a'", "'A'", "'ab'", "'b'", "'é'", "'한글'", "'中'", "'😀'", "'～'", "'a\"b\\c'", "$$x'y$$", "'null'"],
    "blob": "0x 0x00 0x01 0x7f 0x80 0xff 0x0000 0x00000001 0xCAFE 0x0000000000000003".split(),
    "boolean": ["true", "false"],
    "date": ["'1970-01-01'", "'1969-12-31'", "'2024-02-29'", "'2000-01-31'", "'9999-12-31'", "'0001-01-01'", "2147483650"],
    "time": ["'00:00:00'", "'12:30:45'", "'12:30:45.5'", "'23:59:59.999999999'", "1", "'01:02:03.000004'"],
    "timestamp": ["0", "-1", "1700000000123", "'2024-02-29 12:00:00+0000'", "'2024-01-31T23:59:59.999Z'",
                  "'1999-12-31 16:00-0800'", "'2011-02-03+0530'"],
    "uuid": TIME_UUIDS[:3] + """00000000-0000-0000-0000-000000000000 7f000000-0000-4000-8000-000000000001
        80000000-0000-4000-8000-000000000001 ffffffff-ffff-4fff-bfff-ffffffffffff""".split(),
    "timeuuid": TIME_UUIDS,
    "inet": ["'0.0.0.0'", "'10.0.0.1'", "'192.168.1.200'", "'255.255.255.255'", "'::1'", "'2001:db8::ff00:42'"],
    "duration": "0s 1h 60m 1d 1mo -2d3h 1y2mo3w4d5h6m7s8ms9us10ns P1Y2M PT36H P2W".split(),
    "counter": "0 1 2 5 -3 9223372036854775807".split(),
}


class Values:
    def __init__(self, dice: Dice, types: Types, markers: bool = False) -> None:
        self.dice, self.types, self.markers = dice, types, markers
        self.favourites: dict[Type, list[str]] = {}

    def of(self, kind: Type) -> str:
        """Mostly one of the type's favourites; rarely an expression, or a value that does not fit."""
        if kind not in self.favourites:
            self.favourites[kind] = [self.fresh(kind) for _ in range(3)]
        return self.dice.weighted(
            (90, lambda: self.bindable(kind, self.dice.choice(self.favourites[kind]))),
            (7, lambda: self.bindable(kind, self.fresh(kind))),
            (1.5, lambda: self.expression(kind)),
            (0.7 * checks_constants(kind), lambda: self.fresh(self.types.column())),
            (0.4, lambda: "null"))

    def bindable(self, kind: Type, literal: str) -> str:
        return candidate(kind, literal) if self.markers else literal

    def fresh(self, kind: Type) -> str:
        dice, parts = self.dice, kind.parts
        match kind.kind:
            case "list":
                return "[" + dice.several(0, 3, lambda: self.element(parts[0])) + "]"
            case "set":
                return "{" + dice.several(0, 3, lambda: self.element(parts[0])) + "}"
            case "map":
                return "{" + ", ".join(f"{key}: {self.element(parts[1])}" for key in self.map_keys(parts[0])) + "}"
            case "vector":
                return json.dumps(self.vector(kind))
            case "tuple":
                given = parts if dice.chance(85) else parts[:dice.randint(1, len(parts))]
                return "(" + ", ".join(map(self.field, given)) + ")"
            case "udt":
                given = dice.some(list(zip(kind.fields, parts)), 5)
                return "{" + ", ".join(f"{name}: {self.field(part)}" for name, part in given) + "}"
        return dice.choice(LITERALS[kind.kind])

    def vector(self, kind: Type) -> list[int]:
        """Never all zeros: Cassandra's index fails on those inside, unless a newer value hides them."""
        return [self.dice.pick(1, -2, 3, 0 if at else 1) for at in range(kind.size)]

    def map_keys(self, kind: Type) -> list[str]:
        """No two are equal, since Cassandra then keeps either value. Unlike literals may be equal collections."""
        most = 3 if kind.kind in NATIVE else 1
        return list(dict.fromkeys(self.element(kind) for _ in range(self.dice.randint(0, most))))

    def element(self, kind: Type) -> str:
        return self.dice.choice(self.favourites.setdefault(kind, [self.fresh(kind) for _ in range(3)]))

    def field(self, kind: Type) -> str:
        return "null" if self.dice.chance(12) else self.element(kind)

    def expression(self, kind: Type) -> str:
        dice, native = self.dice, kind.kind in NATIVE
        return dice.weighted(
            (2, lambda: f"({kind}) {self.fresh(kind)}"),
            (2, lambda: f"fromJson({quoted(json.dumps(self.json(kind), ensure_ascii=False))})"),
            (2 * native, lambda: f"blob_as_{kind}({kind}_as_blob({self.fresh(kind)}))"),
            # Raw bytes, and a decimal's arithmetic, would give a second spelling of one value.
            (native and kind.kind not in ("boolean", "varint", "decimal"), lambda: f"blob_as_{kind}({self.fresh(Type('blob'))})"),
            (3 * (kind.kind in NUMBERS and kind.kind != "decimal"), lambda: f"{self.fresh(kind)} {dice.choice('+-*/%')} {self.fresh(kind)}"),
            (3 * (kind.kind in ("date", "timestamp")),
             lambda: f"{self.fresh(kind)} {dice.choice('+-')} {self.fresh(Type('duration'))}"),
            (3 * (kind.kind == "timeuuid"),
             lambda: f"{dice.pick('min', 'max')}_timeuuid({self.fresh(Type('timestamp'))})"))

    def json(self, kind: Type) -> object:
        dice, parts = self.dice, kind.parts
        if dice.chance(3):
            return dice.pick(None, "", 1, 1.5, "1", True, [], {})
        match kind.kind:
            case "vector":
                return self.vector(kind)
            case "list" | "set":
                return [self.json(parts[0]) for _ in range(dice.randint(0, 3))]
            case "map":
                return {json_key(self.json(parts[0])): self.json(parts[1]) for _ in range(dice.randint(0, 1))}
            case "tuple":
                return [self.json(part) for part in parts]
            case "udt":
                return {name: self.json(part) for name, part in zip(kind.fields, parts) if dice.chance(80)}
        literal = self.element(kind)
        bare = kind.kind in (*NUMBERS, "boolean") and literal[-1] not in "Ny" and dice.chance(80)
        bare = bare and (kind.kind != "decimal" or json.dumps(json.loads(literal)) == literal)
        return json.loads(literal) if bare else literal.strip("'$")


def checks_constants(kind: Type) -> bool:
    """Cassandra takes any blob for a tinyint, and a scalar for a tuple as its fields' raw bytes."""
    return kind.kind not in ("tinyint", "tuple")


def json_key(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
