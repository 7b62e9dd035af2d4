"""The ports on real parts: buttons, one file a chip, and the workers that keep them going."""
