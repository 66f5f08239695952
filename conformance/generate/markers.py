"""Literals that become bind markers. Until a statement is sent, each stands in it with its type."""

from __future__ import annotations

import re
from typing import Callable

from .cqltypes import Type
from .dice import Dice

CANDIDATE = re.compile("\x01([^\x01-\x03]*)\x02([^\x01-\x03]*)\x03")


def candidate(kind: Type, literal: str) -> str:
    return f"\x01{kind}\x02{literal}\x03"


def as_literals(statement: str) -> str:
    return CANDIDATE.sub(lambda match: match[2], statement)


def choose(dice: Dice, statement: str) -> str:
    """Most stay candidates. A few are to be null or unset, and the rest are literals again."""
    return CANDIDATE.sub(lambda match: dice.weighted(
        (70, lambda: match[0]), (24, lambda: match[2]),
        (2, lambda: "\x01\x02null\x03"), (4, lambda: "\x01\x02unset\x03")), statement)


def bind(statement: str, encode: Callable[[str], str | None]) -> tuple[str, tuple[str, ...]]:
    """The statement with its markers, and their values. A literal that cannot be encoded stays."""
    values: list[str] = []

    def marker(match: re.Match[str]) -> str:
        value = encode(f"({match[1]}) {match[2]}") if match[1] else match[2]
        values.extend([value] if value else [])
        return "?" if value else match[2]

    return CANDIDATE.sub(marker, statement), tuple(values)
