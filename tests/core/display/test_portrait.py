import base64
import io
import random

import pytest
from PIL import Image

from keelwright.display.portrait import LONGEST_SIDE, MOST_BYTES, Portrait
from keelwright.exchange.formats import read_file, write_file
from keelwright.fields import revise
from keelwright.odds.rating import rating_key
from keelwright.sheets.choices import Choices
from support import example, face_off
from support.pdf import read_back
from support.refusals import refusal


@pytest.fixture
def noise(tmp_path):
    Image.frombytes("RGB", (900, 600), random.Random(1).randbytes(900 * 600 * 3)).save(tmp_path / "noise.bmp")
    return tmp_path / "noise.bmp"


@pytest.fixture
def pictured(noise):
    return revise(example("resolute"), ("portrait",), Portrait.of_file(noise))


def test_a_picture_does_not_send_a_ship_to_be_rated_again(pictured):
    assert rating_key(pictured) == rating_key(example("resolute"))


def test_the_hardest_picture_is_kept_small_and_in_proportion(noise):
    portrait = Portrait.of_file(noise)
    assert len(portrait.jpeg) <= MOST_BYTES and len(portrait.stored()) < 32_767
    assert portrait.width <= LONGEST_SIDE and portrait.width / portrait.height == pytest.approx(1.5, abs=0.01)


@pytest.mark.parametrize(("mode", "ink", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 0x8000, 128), ("1", 0, 0)])
def test_any_kind_of_pixel_keeps_its_shade(tmp_path, mode, ink, grey):
    Image.new(mode, (20, 10), ink).save(tmp_path / "a.png")
    kept = Image.open(io.BytesIO(Portrait.of_file(tmp_path / "a.png").jpeg))
    assert kept.getpixel((5, 5)) == pytest.approx((grey,) * 3, abs=2)


def test_a_bad_file_is_named_with_its_fault(tmp_path, noise):
    (tmp_path / "words.png").write_text("Not a picture")
    (tmp_path / "half.bmp").write_bytes(noise.read_bytes()[:50_000])
    Image.new("1", (8_000, 7_000)).save(tmp_path / "vast.png")
    faults = {
        "words.png": "not a whole PNG",
        "half.bmp": "not a whole",
        "gone.png": "No such",
        "vast.png": "50 million",
    }
    for name, fault in faults.items():
        message = refusal(Portrait.of_file, tmp_path / name)
        assert name in message and fault in message


def test_a_broken_picture_in_a_ships_file_is_refused(pictured):
    prefix, cut = "data:image/jpeg;base64,", base64.b64encode(pictured.portrait.jpeg[:3_000]).decode()
    for text in ("ship.png", prefix + "!!", prefix + "AAAA", prefix + cut, prefix + "A" * 40_000):
        assert refusal(revise, pictured, ("portrait",), text).startswith("portrait: must be a picture")


@pytest.mark.parametrize("file", ["ship.toml", "ship.json", "ship.csv"])
def test_it_travels_with_an_export(pictured, tmp_path, file):
    write_file(tmp_path / file, [pictured])
    assert read_file(tmp_path / file) == [pictured]


@pytest.mark.parametrize("file", ["ship.txt", "ship.md"])
def test_a_stat_block_goes_without_it(pictured, tmp_path, file):
    write_file(tmp_path / file, [pictured])
    assert read_file(tmp_path / file) == [example("resolute")]


def test_it_is_kept_in_the_library(pictured, library):
    assert library.ships.get(library.ships.add(pictured).id).document.portrait == pictured.portrait


def test_it_prints_unless_it_is_turned_off_or_is_the_enemys(pictured):
    def images(document, **choices):
        return sum(len(page.images) for page in read_back(document, choices=Choices(**choices)).reader.pages)

    scene = face_off(example("jackal"), pictured)
    assert (images(pictured), images(pictured, pictures=False), images(scene), images(scene, players=True)) == (
        1,
        0,
        1,
        0,
    )
    read_back(pictured).assert_tidy()
