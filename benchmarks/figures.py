"""A measured figure, the reach that it is held to, and the section of the page that it is in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

MET, MISSED, UNJUDGED = "met", "**missed**", "not judged"


class Reach(NamedTuple):
    limit: float | None  # None: it follows from a peer that could not be run
    at_least: bool = False
    because: str = ""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    reach: Reach | None = None
    peer: str = ""
    profile: Callable[[], str] | None = None  # slow, so called only when it is wanted

    @property
    def verdict(self) -> str:
        if self.reach is None:
            return ""
        limit, at_least, _ = self.reach
        if limit is None:
            return UNJUDGED
        return MET if (self.value >= limit if at_least else self.value <= limit) else MISSED

    @property
    def goal(self) -> str:
        if self.reach is None:
            return ""
        limit, at_least, because = self.reach
        if limit is None:
            return because
        bound = f"{'≥' if at_least else '≤'} {amount(limit, self.unit)}"
        return f"{bound} ({because})" if because else bound


class Section(NamedTuple):
    title: str
    method: str
    figures: list[Figure]


@dataclass(frozen=True)
class Effort:
    """The share of the full count of samples to take."""

    share: float = 1.0

    def of(self, full: int) -> int:
        return ceil(full * self.share)


def amount(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return number + ("" if unit[0] in "%\N{MULTIPLICATION SIGN}" else " ") + unit


def percentile(samples: Iterable[float], rank: int) -> float:
    """By nearest rank, so that it is always one of the samples."""
    ordered = sorted(samples)
    return ordered[ceil(len(ordered) * rank / 100) - 1]
