"""Finds out whether Cassandra, asked the same thing in another way, gives Ringside's answer after all."""

from __future__ import annotations

import re

from answers import Answer, Server
from generate.scenario import Step

LIMIT = re.compile(r"(?<!PARTITION) LIMIT (\d+)")
ORDER_AND_LIMITS = re.compile(r" ORDER BY \w+ \w+(, \w+ \w+)*|( PER PARTITION)? LIMIT \d+")


def unpaged(step: Step, text: str) -> Step:
    return Step(text, bound=step.bound, as_role=step.as_role)


class Witness:
    """Has a second keyspace on the same Cassandra, in which it repeats a scenario without its indexes."""

    def __init__(self, cassandra: Server, second: Server) -> None:
        self.cassandra, self.second = cassandra, second

    def contradicts(self, applied: list[Step], step: Step, expected: Answer, got: Answer) -> bool:
        if not step.reads or expected.error or got.error:
            return False
        theirs, ours = expected.comparable(), got.comparable()
        return (self.without_pages(step) == ours or self.without_limit(step) == ours
                or self.is_invented(step, theirs, ours) or self.without_indexes(applied, step) == ours)

    def without_pages(self, step: Step) -> list[str] | None:
        return self.cassandra.ask(unpaged(step, step.text)).comparable() if step.page_size else None

    def without_limit(self, step: Step) -> list[str] | None:
        limit = LIMIT.search(step.text)
        return self.cassandra.ask(unpaged(step, LIMIT.sub("", step.text))).comparable()[:1 + int(limit[1])] if limit else None

    def is_invented(self, step: Step, theirs: list[str], ours: list[str]) -> bool:
        """Whether it has rows, where Ringside has none that it lacks, that it does not find without ORDER BY."""
        if " ORDER BY " not in step.text:
            return False
        unordered = self.cassandra.ask(unpaged(step, ORDER_AND_LIMITS.sub("", step.text)))
        real = set(unordered.comparable())
        return not unordered.error and set(ours) <= real and not set(theirs) <= real

    def without_indexes(self, applied: list[Step], step: Step) -> list[str] | None:
        plain = [each for each in applied if not each.text.startswith("CREATE INDEX")]
        if len(plain) == len(applied):
            return None
        self.second.reset()
        for each in plain:
            self.second.ask(each)
        answer = self.second.ask(unpaged(step, step.text.removesuffix(" ALLOW FILTERING") + " ALLOW FILTERING"))
        self.second.drop()
        return answer.comparable()
