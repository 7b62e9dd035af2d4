"""Settings that must be made before pygame is imported."""

import os
import sys


def prepare() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or SDL would swallow SIGTERM


def has_desktop() -> bool:
    if driver := os.environ.get("SDL_VIDEODRIVER"):
        return driver.lower() != "kmsdrm"
    at_the_machine = sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ
    return at_the_machine or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def is_unseen() -> bool:
    """These drivers open a window that nobody can see or press a key in."""
    return os.environ.get("SDL_VIDEODRIVER", "").lower() in ("dummy", "offscreen")
