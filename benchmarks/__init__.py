"""`make bench`: Bloodtable measured beside its peers, and written up in docs/performance.md."""
