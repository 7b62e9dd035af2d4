"""What to connect. `python -m wiring` makes the drawings and tables from `source/`."""
