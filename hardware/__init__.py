"""What to buy and what to print. `python -m hardware` makes the files from `source/`."""
