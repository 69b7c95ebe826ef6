"""The real window draws only when it must, what it draws in parts is right, and its textures stay few."""

import ctypes
import subprocess
import time
import unittest
from pathlib import Path

from screen import Display, Window, WindowTest
from xclient import Client, Frame, library, read_frames

HOT_SEAT = ("--game", "othello", "--hot-seat")


def nearly_same(one: bytes, other: bytes) -> bool:
    return one == other or (len(one) == len(other) and all(abs(a - b) <= 2 for a, b in zip(one, other) if a != b))


def colours(pixels: bytes) -> bytes:
    """Red, green and blue, from the X server's blue, green, red and padding."""
    result = bytearray(len(pixels) // 4 * 3)
    for channel in range(3):
        result[channel::3] = pixels[2 - channel::4]
    return bytes(result)


def png_colours(png: Path) -> bytes:
    """The same of a PNG, read by Cairo."""
    cairo = library("libcairo.so.2", cairo_image_surface_create_from_png=ctypes.c_void_p,
                    cairo_image_surface_get_data=ctypes.c_void_p)
    surface = ctypes.c_void_p(cairo.cairo_image_surface_create_from_png(bytes(png)))
    size = cairo.cairo_image_surface_get_stride(surface) * cairo.cairo_image_surface_get_height(surface)
    return colours(ctypes.string_at(cairo.cairo_image_surface_get_data(surface), size))


class Frames(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.env["PARLOUR_FRAME_LOG"] = str(self.folder / "frames")

    def frames(self) -> list[Frame]:
        return read_frames(self.folder / "frames")

    def come_to_rest(self, seconds: float = 0.7) -> None:
        def still() -> bool:
            before = len(self.frames())
            time.sleep(seconds)
            return len(self.frames()) == before

        self.eventually(still, "the window keeps drawing")

    def assert_whole(self, window: Window) -> None:
        """What has been painted piece by piece is what is painted afresh after the window was hidden."""
        self.come_to_rest()
        pieced, count = window.pixels(), len(self.frames())
        window.xdotool("windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
        self.eventually(lambda: len(self.frames()) > count, "the window did not come back")
        window.focus()
        self.assertTrue(nearly_same(pieced, window.pixels()))

    def test_an_idle_window_draws_no_frame(self) -> None:
        window = self.open(*HOT_SEAT)
        window.keys("f", "5", "Return")
        window.expect("move ")
        self.come_to_rest()
        count = len(self.frames())
        self.assertGreater(count, 1)
        time.sleep(3.5)  # By now it has given its textures back.
        self.assertEqual(len(self.frames()), count)
        window.keys("d", "6", "Return")
        window.expect("move ")
        self.assert_whole(window)

    def test_a_game_goes_on_in_a_minimised_window_without_a_frame(self) -> None:
        window = self.open("--game", "tictactoe", "--player1", "computer", "--player2", "computer", "--level", 8)
        window.xdotool("windowunmap", "--sync", window.id)
        hidden = time.monotonic()
        window.expect("scene result")
        self.assertLessEqual(len([frame for frame in self.frames() if frame.began > hidden]), 1)
        shown = time.monotonic()
        window.xdotool("windowmap", window.id)
        self.eventually(lambda: self.frames()[-1].shown > shown, "the window did not come back")

    def test_a_deal_is_painted_in_parts_and_leaves_no_trace(self) -> None:
        window = self.open("--game", "blackjack", "--seats", 4, "--seed", 1, "--moves", "bet:10 bet:10 bet:10")
        window.xdotool("mousemove", 5, 5)
        self.come_to_rest()
        before = len(self.frames())
        window.keys("Return")
        window.expect("card dealer hidden")
        self.come_to_rest()
        painted = sorted(frame.pixels for frame in self.frames()[before:])
        self.assertLess(painted[len(painted) // 2], 1280 * 800 / 2)
        self.assert_whole(window)

    def test_after_shrinking_and_growing_it_is_as_sharp_as_a_new_window(self) -> None:
        def opened_at(width: int, height: int) -> Window:
            window = self.open(*HOT_SEAT, "--window", f"{width}x{height}")
            window.xdotool("mousemove", 1279, 799)
            self.come_to_rest(0.3)
            return window

        fresh = {}
        for size in ((640, 480), (600, 760), (1200, 700)):
            window = opened_at(*size)
            fresh[size] = window.pixels()
            window.quit()
        window = opened_at(1100, 760)
        for (width, height), pixels in fresh.items():
            for short in (40, 20, 0):
                window.xdotool("windowsize", window.id, width - short, height + short)
            self.eventually(lambda: nearly_same(window.pixels(), pixels), f"the picture is wrong at {width}x{height}")
        window.keys("f", "5", "Return")
        window.expect("move ")
        self.assert_whole(window)

    def test_the_window_shows_what_a_screenshot_does(self) -> None:
        flags = ("--game", "blackjack", "--seed", 1, "--window", "640x480", "--moves", "bet:10")
        self.assertEqual(self.run_program("parlour", *flags, "--screenshot", "shot.png").returncode, 0)
        window = self.open(*flags[:4], "--window", "1000x700", *flags[6:])
        window.xdotool("mousemove", 1279, 799, "windowsize", window.id, 640, 480)
        wanted = png_colours(self.folder / "shot.png")
        self.eventually(lambda: nearly_same(colours(window.pixels()), wanted), "the window differs from the screenshot")

    def test_a_thousand_rounds_keep_the_textures_flat(self) -> None:
        window = self.open("--game", "blackjack", "--seed", 1, "--chips", 100000, "--window", "480x480", "--mute",
                           "--animation-speed", 0)
        client = Client(self.display.name)
        self.addCleanup(client.close)
        for _ in range(1000):
            client.keys("Return")
            window.expect("card dealer hidden")
            while not window.heard[-1].startswith("over "):
                client.keys("n", "s", "F2")
                if window.expect("over ", "table ").startswith("over "):
                    break
        held = [frame.texture_bytes for frame in self.frames()]
        self.assertGreater(len(held), 1000)
        self.assertLess(max(held[len(held) // 5:]), 1.25 * max(held[:len(held) // 5]))


class Desktop(WindowTest):
    def test_its_class_is_the_desktop_entrys(self) -> None:
        window = self.open()
        self.assertIn('"parlour", "parlour"',
                      subprocess.check_output(["xprop", "-id", window.id, "WM_CLASS"], env=self.env, text=True))

    def test_the_displays_dpi_sizes_the_first_window_and_what_is_in_it(self) -> None:
        display = Display("2000x1300")
        self.addCleanup(display.close)
        self.env["DISPLAY"] = display.name

        def shown(dpi: str, *flags: object) -> bytes:
            subprocess.run(["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
                            f"Xft.dpi:\t{dpi}\n"], env=self.env, check=True)
            window = self.open(*HOT_SEAT, *flags)
            window.xdotool("mousemove", 1999, 1299)
            time.sleep(0.3)
            pixels = window.pixels()
            window.kill()
            return pixels

        self.assertEqual(len(shown("144")), 4 * 1920 * 1200)
        self.assertEqual(len(shown("rubbish")), 4 * 1280 * 800)
        dense = shown("120", "--window", "1280x800")
        self.assertFalse(nearly_same(dense, shown("96", "--window", "1280x800")))
        self.assertTrue(nearly_same(dense, shown("96", "--window", "1280x800", "--scale", 1.25)))


if __name__ == "__main__":
    unittest.main()
