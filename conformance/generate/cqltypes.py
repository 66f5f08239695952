"""CQL types, and random ones."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .dice import Dice

NUMBERS = ("tinyint", "smallint", "int", "bigint", "varint", "float", "double", "decimal")
NATIVE = NUMBERS + tuple("ascii text blob boolean date time timestamp uuid timeuuid inet duration".split())
COLLECTIONS = ("list", "set", "map")


@dataclass(frozen=True)
class Type:
    kind: str
    parts: tuple[Type, ...] = ()
    frozen: bool = False
    name: str = ""
    fields: tuple[str, ...] = ()
    size: int = 0

    def __str__(self) -> str:
        inner = [*map(str, self.parts), *([str(self.size)] if self.size else [])]
        text = self.name or (f"{self.kind}<{', '.join(inner)}>" if inner else self.kind)
        return f"frozen<{text}>" if self.frozen else text

    @property
    def multi_cell(self) -> bool:
        return self.kind in (*COLLECTIONS, "udt") and not self.frozen

    @property
    def has_duration(self) -> bool:
        return self.kind == "duration" or any(part.has_duration for part in self.parts)


INT, TEXT = Type("int"), Type("text")


class Types:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.user_types: list[Type] = []

    def create_user_type(self) -> str:
        fields = ("a", "b", "c")[:self.dice.randint(1, 3)]
        parts = tuple(self.single_cell(1) for _ in fields)
        made = Type("udt", parts, name=f"u{len(self.user_types)}", fields=fields)
        self.user_types.append(made)
        return f"CREATE TYPE {made.name} ({', '.join(f'{name} {part}' for name, part in zip(fields, parts))})"

    def native(self) -> Type:
        return self.dice.pick(INT, INT, TEXT) if self.dice.chance(35) else Type(self.dice.choice(NATIVE))

    def key(self, depth: int = 2) -> Type:
        """A type that has an order, as keys and the elements of a set must."""
        while (made := self.single_cell(depth)).has_duration:
            pass
        return made

    def single_cell(self, depth: int) -> Type:
        if depth == 0 or self.dice.chance(78):
            return self.native()
        made = self.composite(depth)
        return replace(made, frozen=made.kind != "vector")

    def column(self) -> Type:
        return self.composite(2) if self.dice.chance(40) else self.single_cell(2)

    def composite(self, depth: int) -> Type:
        dice, below = self.dice, depth - 1
        return dice.weighted(
            (3, lambda: Type("list", (self.single_cell(below),))),
            (3, lambda: Type("set", (self.key(below),))),
            (3, lambda: Type("map", (self.key(below), self.single_cell(below)))),
            (1.5, lambda: Type("tuple", tuple(self.single_cell(below) for _ in range(dice.randint(1, 3))))),
            (2 if self.user_types else 0, lambda: dice.choice(self.user_types)),
            (0.6, lambda: Type("vector", (Type(dice.pick("float", "float", "int")),), size=dice.randint(1, 3))))
