"""Who can see what, by casting rays at the meshes."""

from dataclasses import replace

import numpy as np
import pytest

from hardware.source import card, files, hood, hub, pages, parts, players, seat
from hardware.source.hood import HOOD
from hardware.source.solids import block, union

pytest.importorskip("embreex", reason="the ray tracer has no build for this processor")

from hardware.source import sight

both_hoods = pytest.mark.parametrize("kind", ["printed", "card"])


def seat_shaped(**changes):
    shape = replace(HOOD, **changes)
    return sight.Seat(shape.solid(), shape)


def leaks(scene):
    secrets = {"screen": scene.window, "light": np.vstack(scene.lights), "wall": scene.lit}
    eyes = players.neighbours()
    return {name for name, points in secrets.items() if scene.visible(points, eyes).any()}


@both_hoods
def test_each_of_the_owners_eyes_sees_the_picture_and_both_lights(kind):
    scene = sight.hoods()[kind]
    centres = [light[0] for light in scene.lights]
    assert scene.visible(np.vstack([scene.picture, *centres]), players.owner()).all()


@both_hoods
def test_nobody_else_sees_the_screen_a_light_or_a_lit_wall(kind):
    scene = sight.hoods()[kind]
    assert len(scene.lit) > 100
    assert not scene.gives_away(players.others())


def test_the_eyes_cover_the_promised_tables():
    sizes = [len(table) for table in players.tables()]
    assert set(sizes) == set(range(5, 17))
    near_edge, (x, y, z) = seat.Y[0], players.owner().T
    assert (z.min(), z.max()) == (250, 550)
    assert y.min() <= near_edge - 500 and y.max() >= seat.CENTRE - 300
    assert np.abs(players.neighbours()[:, 0]).min() == pytest.approx(600 - 150 - x.max())


def test_no_table_brings_anyone_nearer_the_owners_view_than_a_straight_edge():
    eyes = players.others()
    facing_the_mouth = eyes[eyes[:, 1] < 0]
    assert players.least_angle(facing_the_mouth) == players.least_angle(players.neighbours())


def test_slots_that_print_a_little_wide_are_still_private():
    wider = {name: getattr(HOOD, name) + 0.2 for name in ("slot_in", "slot_out", "slot_up")}
    assert leaks(seat_shaped(**wider)) == set()


def test_with_no_hood_a_neighbour_sees_the_screen_and_the_lit_slots():
    tunnel = hood.leaning(block((-50, 50), (-99, 200), (0.05, 200)))
    assert leaks(sight.Seat(HOOD.solid() - tunnel)) >= {"screen", "wall"}


def test_with_no_baffle_only_the_lit_wall_gives_the_role_away():
    assert leaks(seat_shaped(baffle=2)) == {"wall"}


def test_a_hood_a_centimetre_shorter_shows_the_screen():
    assert "screen" in leaks(seat_shaped(depth=HOOD.depth - 10))


def test_a_hood_with_a_low_roof_hides_the_lights_from_a_tall_owner():
    scene = seat_shaped(roof_slope=0)
    assert not scene.visible(scene.lights[0][:1], players.owner()).all()


def test_the_page_gives_the_measured_figures():
    page = pages.FOLDER / pages.PRINTING
    assert page.read_text("utf-8") == files.filled(page, {"privacy": sight.figures()})


def test_the_sensor_is_open_to_the_room():
    assert sight.hoods()["printed"].open_sky() > 0.95


def test_the_owner_sees_the_buttons_past_the_hood():
    tops = np.array([(x, y, seat.DECK + 5) for x, y in seat.BUTTONS])
    assert sight.hoods()["printed"].visible(tops, players.owner()).all()


def test_every_seat_sees_every_dot_of_the_dice():
    case = sight.Scene(union(parts.whole_hub().values()))
    dots = np.array(hub.dots()) + np.array([0, 0, 0.01])
    for seats in (5, 16):
        places = players.round_table(seats, players.INSETS[0])
        assert case.visible(dots, np.vstack([players.eyes(p, 2, [(0, 0)]) for p in places])).all()


def test_a_players_own_hood_does_not_hide_the_middle_of_the_smallest_table():
    distance = -players.round_table(5, players.INSETS[0])[0][1]
    dice = np.array([0, seat.CENTRE + distance, hub.FACE])
    assert sight.hoods()["printed"].visible(dice[None], players.owner()).all()


def longest_bridge(solid):
    """Of all that overhangs by more than 45 degrees. Infinite if it has no wall at both ends."""
    scene = sight.Scene(solid.refine_to_length(8))
    centres = scene.mesh.triangles_center
    hanging = (scene.mesh.face_normals[:, 2] < -0.72) & (centres[:, 2] > 0.01)
    points = centres[hanging & (scene.mesh.area_faces > 0.01)] - (0, 0, 0.05)
    spans = np.zeros((2, len(points)))
    for axis, sign in ((0, 1), (0, -1), (1, 1), (1, -1)):
        met, places, _ = scene.hits(points, np.tile(sign * np.eye(3)[axis], (len(points), 1)))
        spans[axis, met] += np.abs(places - points[met])[:, axis]
        spans[axis, ~met] = np.inf
    return spans.min(axis=0).max(initial=0)


@pytest.mark.parametrize("part", parts.PARTS, ids=lambda part: part.name)
def test_a_part_prints_without_supports(part):
    assert longest_bridge(part.printed()) <= 20


def test_a_box_the_wrong_way_up_would_need_supports():
    assert longest_bridge(seat.box()) > 100


def test_the_card_hood_is_as_wide_inside_as_the_printed_one():
    middle = card.solid().slice(60).bounds()
    assert middle[2] - middle[0] - 2 * card.THICKNESS == pytest.approx(HOOD.width)
