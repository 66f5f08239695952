"""Runs the same steps on Cassandra and on Ringside, and finds where their answers differ."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Iterator

from answers import Answer, Server
from contradictions import Witness
from generate.markers import bind
from generate.scenario import Step

# Cassandra answers with these when its own code throws, which specifies nothing.
INTERNAL_ERRORS = {"Server", "Protocol", "ReadFailure", "WriteFailure", "ReadTimeout", "WriteTimeout"}


@dataclass(frozen=True)
class Difference:
    """The last step was answered differently, after the others had changed both servers alike."""

    steps: list[Step]
    expected: Answer
    got: Answer

    def kind(self) -> tuple[str, ...]:
        """Equal for differences that probably have one cause."""
        gists = (re.sub(r"'[^']*'|\S*\d\S*", "", answer.message)[:60] for answer in (self.expected, self.got))
        return ("read" if self.steps[-1].reads else "write", *gists)


def same_pages(step: Step, expected: Answer, got: Answer) -> bool:
    """Cassandra leaves out the empty last page of some GROUP BY queries whose groups are single rows,
    or gives more of them than the page's size."""
    overfull = step.page_size and any(size > step.page_size for size in expected.page_sizes)
    return got.page_sizes == expected.page_sizes or (
        " GROUP BY " in step.text and bool(overfull or got.page_sizes == (*expected.page_sizes, 0)))


def has_two_faults(expected: Answer, got: Answer) -> bool:
    """Of a statement that is both invalid and forbidden, either fault may be reported."""
    return {expected.error, got.error} == {"Invalid", "Unauthorized"}


class Comparison:
    def __init__(self, cassandra: Server, ringside: Server, witness: Witness) -> None:
        self.cassandra, self.ringside, self.witness = cassandra, ringside, witness
        self.compared = self.skipped = self.contradicted = 0

    def run(self, steps: list[Step]) -> Iterator[Difference]:
        """Starts from an empty keyspace, and ends early if the two servers' data may have parted."""
        self.cassandra.reset()
        self.ringside.drop()
        self.ringside.keyspace = self.cassandra.keyspace
        self.ringside.reset()
        applied: list[Step] = []
        for step in steps:
            text, bound = bind(step.text, self.cassandra.encode)
            step = replace(step, text=text, bound=step.bound + bound)
            # Another client may change the schema between the pages of a DESCRIBE.
            step = replace(step, page_size=0) if step.text.startswith("DESCRIBE") else step
            expected = self.cassandra.ask(step)
            if expected.error in INTERNAL_ERRORS:
                self.skipped += 1
                if expected.error.startswith("Write"):
                    return
                continue
            if step.text.startswith(("CREATE INDEX", "CREATE MATERIALIZED")):
                self.cassandra.await_builds()
            got = self.ringside.ask(step)
            differs = got.comparable() != expected.comparable()
            if differs and has_two_faults(expected, got):
                self.compared += 1
                continue
            if differs and self.witness.contradicts(applied, step, expected, got):
                self.contradicted += 1
                continue
            self.compared += 1
            if differs or not same_pages(step, expected, got):
                yield Difference([*applied, step], expected, got)
                if not step.reads and not (got.error and expected.error):
                    return
            if not step.reads and not expected.error:
                applied.append(step)
