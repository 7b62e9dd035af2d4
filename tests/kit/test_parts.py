"""The STL files are sound, match their source, and fit the bought parts."""

from itertools import combinations

import numpy as np
import pytest
import trimesh
from click.testing import CliRunner
from manifold3d import Manifold, Mesh

from hardware.source import card, pages, parts, seat
from hardware.source.solids import mesh

every_stl = pytest.mark.parametrize("name", pages.STLS)


def load(name):
    return trimesh.load_mesh(pages.FOLDER / name)


def difference(loaded, solid):
    saved = Manifold(Mesh(loaded.vertices.astype(np.float32), loaded.faces.astype(np.uint32)))
    return (saved - solid).volume() + (solid - saved).volume()


@every_stl
def test_a_mesh_is_watertight_and_lies_on_the_bed(name):
    loaded = load(name)
    assert loaded.is_watertight and loaded.is_winding_consistent and loaded.volume > 0
    assert loaded.bounds[0, 2] == pytest.approx(0, abs=1e-4)
    assert loaded.extents.max() <= parts.BED


@every_stl
def test_an_stl_file_is_what_the_source_makes(name):
    assert difference(load(name), pages.STLS[name].printed()) < 1, "run `make kit`"


def test_a_stale_stl_file_would_be_noticed():
    nudged = pages.STLS["stl/hub-straps.stl"].printed().translate((0.1, 0, 0))
    assert difference(load("stl/hub-straps.stl"), nudged) > 1


def test_no_part_has_a_loose_piece_or_a_sealed_hollow():
    pieces = {part.name: len(part.make().decompose()) for part in parts.PARTS}
    several = {name: count for name, count in pieces.items() if count != 1}
    assert several == {"numbers-1-8": 16, "numbers-9-16": 16, "hub-straps": 2}


def test_the_card_hood_is_one_closed_solid():
    assert mesh(card.solid()).is_watertight and len(card.solid().decompose()) == 1


@pytest.mark.parametrize(
    "whole",
    [parts.whole_seat, lambda: parts.whole_seat(pod=True), parts.whole_hub],
    ids=["seat", "pod", "hub"],
)
def test_no_two_things_need_the_same_room(whole):
    pairs = combinations(whole().items(), 2)
    assert [(a, b) for (a, one), (b, other) in pairs if (one ^ other).volume() > 0.5] == []


def test_one_finger_cannot_press_two_buttons():
    assert min(np.diff([x for x, _ in seat.BUTTONS])) >= 35


def test_plates_can_be_made_for_any_seat(tmp_path, monkeypatch):
    pytest.importorskip("embreex", reason="the ray tracer has no build for this processor")
    from hardware.__main__ import main

    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(main, ["numbers", "57"]).exit_code == 0
    assert trimesh.load_mesh(tmp_path / "numbers-57-64.stl").is_watertight
    assert CliRunner().invoke(main, ["numbers", "0"]).exit_code == 2
