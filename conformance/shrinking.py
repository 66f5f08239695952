"""Makes a difference small enough to read, and prints it as a transcript case."""

from __future__ import annotations

import time

from comparison import Comparison, Difference
from generate.access import ROLE
from generate.scenario import Step


def shrink(comparison: Comparison, difference: Difference, seconds: float) -> Difference:
    """Leaves out ever smaller runs of steps, as long as the same kind of difference remains."""
    deadline = time.monotonic() + seconds

    def attempt(steps: list[Step]) -> bool:
        nonlocal difference
        if steps == difference.steps or time.monotonic() > deadline:
            return False
        for found in comparison.run(steps):
            if found.steps[-1] == steps[-1] and found.kind() == difference.kind():
                difference = found
                return True
        return False

    *before, last = difference.steps
    attempt([step for step in before if step.changes_schema] + [last])
    attempt([step for step in difference.steps[:-1] if not step.text.startswith(("CREATE INDEX", "CREATE MAT"))] + [last])
    attempt([Step(step.text, bound=step.bound, as_role=step.as_role) for step in difference.steps])
    size = len(difference.steps) // 2
    while size:
        end = len(difference.steps) - 1
        while end > 0:
            steps, start = difference.steps, max(0, end - size)
            attempt(steps[:start] + [step for step in steps[start:end] if is_needed(step, steps[-1])] + steps[end:])
            end = min(start, len(difference.steps) - 1)
        size //= 2
    return difference


def is_needed(step: Step, last: Step) -> bool:
    return step.text.startswith("CREATE TABLE") and not last.text.startswith("CREATE TABLE")


def spelled(step: Step) -> str:
    return f"--! as {ROLE} pw\n" * step.as_role + f"--! bind {' '.join(step.bound)}\n" * bool(step.bound) + step.text + ";"


def as_case(difference: Difference, seed: int) -> str:
    """Cassandra's answer is the recorded one; Ringside's follows as a comment."""
    last = difference.steps[-1]
    pages_differ = bool(last.page_size) and difference.expected.page_sizes != difference.got.page_sizes
    options = f" --page-size {last.page_size}" * bool(last.page_size) + " --prepared" * last.prepared
    return "\n".join([
        f"-- Seed {seed}{options and ', with' + options}.",
        *map(spelled, difference.steps[:-1]),
        *[f"--! pages-of {last.page_size}"] * pages_differ,
        spelled(last),
        *("--> " + line for line in difference.expected.lines),
        *[f"--> pages {list(difference.expected.page_sizes)}",
          f"-- Ringside: pages {list(difference.got.page_sizes)}"] * pages_differ,
        *["-- Cassandra: " + difference.expected.message] * bool(difference.expected.message),
        *("-- Ringside: " + line for line in [difference.got.message] * bool(difference.got.message)
          or difference.got.lines or ["(done, no rows)"])])
