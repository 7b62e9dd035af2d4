"""The table as players meet it: presses become moves, and events become frames."""
