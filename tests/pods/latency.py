"""The pods' latency is measured in `benchmarks.pods`."""

from benchmarks.pods import Timing

__all__ = ["Timing"]
