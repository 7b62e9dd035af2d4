"""Pods for a laptop: the real firmware, on the chip models, on a model of the RS-485 bus."""
