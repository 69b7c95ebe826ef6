"""A gamepad in the real window. A named pipe stands in for the device, and is fed the kernel's joystick events."""

import fcntl
import os
import struct
import termios
import time
import unittest

from screen import Window, WindowTest

BUTTON, AXIS, AT_OPENING = 1, 2, 0x80
A, B, RIGHT_SHOULDER = 0, 1, 5
STICK_ACROSS, STICK_DOWN, PAD_ACROSS, PAD_DOWN = 0, 1, 6, 7


class Gamepad(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.device = self.folder / "input/js0"
        self.device.parent.mkdir()
        self.env["PARLOUR_JOYSTICKS"] = str(self.device.parent)

    def plug_in(self) -> None:
        """Returns once the window has opened the device."""
        os.mkfifo(self.device)
        self.pipe = open(self.device, "r+b", buffering=0)
        self.addCleanup(self.pipe.close)
        self.send(BUTTON | AT_OPENING, A, 1)
        self.wait_until_read()

    def wait_until_read(self) -> None:
        self.eventually(lambda: fcntl.ioctl(self.pipe, termios.FIONREAD, bytes(4)) == bytes(4), "the pad was not read")

    def unplug(self) -> None:
        self.device.unlink()
        self.pipe.close()

    def send(self, kind: int, number: int, *values: int) -> None:
        self.pipe.write(b"".join(struct.pack("IhBB", 0, value, kind, number) for value in values))

    def press(self, button: int) -> None:
        self.send(BUTTON, button, 1, 0)

    def flick(self, axis: int, way: int) -> None:
        self.send(AXIS, axis, way * 32767, 0)

    def place(self, window: Window) -> str:
        self.press(A)
        return window.expect("move ", "refused ")

    def test_a_pad_that_is_plugged_in_later_plays_and_can_be_plugged_in_again(self) -> None:
        window = self.open("--game", "gomoku", "--hot-seat")
        self.plug_in()
        self.assertEqual(self.place(window), "move black h8")
        self.flick(STICK_ACROSS, 1)
        self.flick(PAD_DOWN, -1)
        self.assertEqual(self.place(window), "move white i9")
        self.unplug()
        self.plug_in()
        self.flick(PAD_ACROSS, -1)
        self.flick(PAD_ACROSS, -1)
        self.flick(STICK_DOWN, 1)
        self.assertEqual(self.place(window), "move black g8")
        self.press(B)
        self.assertEqual(window.expect("scene "), "scene pause")

    def test_a_held_stick_runs_on(self) -> None:
        window = self.open("--game", "gomoku", "--hot-seat")
        self.plug_in()
        self.send(AXIS, STICK_ACROSS, -32767)
        time.sleep(2)
        self.send(AXIS, STICK_ACROSS, 0)
        self.assertRegex(self.place(window), "^move black [a-e]8$")

    def test_the_shoulder_moves_the_focus(self) -> None:
        window = self.open()
        self.plug_in()
        self.press(RIGHT_SHOULDER)
        self.press(A)
        window.expect("scene setup")
        self.press(A)
        self.assertEqual(window.expect("scene "), "scene othello")

    def test_a_window_without_the_focus_does_not_hear_it(self) -> None:
        window = self.open("--game", "gomoku", "--hot-seat")
        self.plug_in()
        window.xdotool("windowunmap", "--sync", window.id)
        self.flick(PAD_ACROSS, 1)
        self.wait_until_read()
        time.sleep(0.3)
        window.xdotool("windowmap", "--sync", window.id)
        window.focus()
        self.assertEqual(self.place(window), "move black h8")


if __name__ == "__main__":
    unittest.main()
