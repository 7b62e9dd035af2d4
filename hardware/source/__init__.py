"""The generators. Lengths are in millimetres."""
