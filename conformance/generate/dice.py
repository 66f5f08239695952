"""The random choices that every generator makes."""

from __future__ import annotations

import random
from typing import Callable, Sequence, TypeVar

T = TypeVar("T")


class Dice(random.Random):
    def chance(self, percent: float) -> bool:
        return self.random() * 100 < percent

    def pick(self, *options: T) -> T:
        return self.choice(options)

    def maybe(self, percent: float, text: str) -> str:
        return text if self.chance(percent) else ""

    def some(self, options: Sequence[T], most: int) -> list[T]:
        """From one to `most` of the options, or none if there are none."""
        return self.sample(options, min(len(options), self.randint(1, most)))

    def several(self, least: int, most: int, make: Callable[[], str]) -> str:
        return ", ".join(make() for _ in range(self.randint(least, most)))

    def weighted(self, *options: tuple[float, Callable[[], T]]) -> T:
        """Calls one of the makers, each as often as its weight says."""
        weights, makers = zip(*options)
        return self.choices(makers, weights)[0]()
