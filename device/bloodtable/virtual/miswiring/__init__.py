"""A kit as a maker might really build it, wire by wire, for the doctor to be tried on.

A fault changes only wires, chips or the Pi's files. What the doctor then sees follows from them.
"""
