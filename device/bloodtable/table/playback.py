"""A record as a run of scenes, for the public screen. It shows what the table knew."""

from collections.abc import Iterator
from dataclasses import replace

from bloodtable.rules import TABLE, Match
from bloodtable.scene import Cue, Scene
from bloodtable.story import Teller, event_line, opening
from bloodtable.story.theme import theme_named
from bloodtable.table.sitting import WALK_STEP, sitting_for


def playback(match: Match) -> Iterator[tuple[Scene, Cue | None, float]]:
    """Each scene, the sound that opens it, and the seconds to hold it."""
    setup, theme = match.setup, theme_named(match.setup.theme)
    sitting, teller = sitting_for(setup.game.name), Teller(setup.names, theme.terms)
    scenery = sitting.scenery_type(setup, theme)
    yield replace(scenery.scene(), caption=" ".join(map(teller, opening(setup)))), None, 2.5
    for event in match.events(TABLE):
        cue = scenery.follow(event)
        if line := event_line(setup, event, TABLE):
            scene = replace(scenery.scene(), caption=teller(line))
            if frames := sitting.frames(event, theme):
                scene = replace(scene, hub=frames[0])
            for steps in range(1, len(scene.walk)):
                yield replace(scene, walk=scene.walk[:steps], moment=""), None, WALK_STEP
            yield scene, cue, 1.0 + len(scene.caption) / 30
