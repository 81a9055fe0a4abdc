"""A virtual Linux desktop, on which a program is worked from outside as a GM would work it."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

# Only a failure waits this long.
PATIENCE = 180


class Failed(Exception):
    pass


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, held: ExitStack) -> None:
        # With -r no key repeats, however long a slow machine holds it down.
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset", "-r"]
        server = held.enter_context(running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        if not (server.stdout and (number := server.stdout.readline().strip())):
            raise Failed("Xvfb did not start.")
        self.display = f":{number}"
        # Raises Failed once there is no point in waiting.
        self.watch: Callable[[], None] = lambda: None
        # Without a window manager nothing gets the keyboard. This one says when it is ready to manage.
        manager = ["openbox", "--startup", "echo ready"]
        openbox = held.enter_context(running(self._on_it(manager), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        if not (openbox.stdout and "ready\n" in openbox.stdout):
            raise Failed("openbox did not start.")

    def wait_for(self, what: str, condition: Callable[[], T]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            self.watch()
            if time.monotonic() > deadline:
                raise Failed(f"Gave up waiting for {what}. The window in front is “{self._title()}”.")
            time.sleep(0.1)
        print(f"  {what}", flush=True)
        return result

    def wait_for_window(self, title: str) -> str:
        """Gives the id of the window that has the keyboard, once its title holds these words."""
        self.wait_for(f"a window titled {title}", lambda: title.lower() in self._title().lower())
        return self.focus()

    def wait_to_return(self, window: str) -> None:
        self.wait_for("back in the main window", lambda: self.focus() == window)

    def focus(self) -> str:
        return self._xdotool("getwindowfocus")

    def press(self, *keys: str) -> None:
        self._xdotool("key", *keys)

    def _title(self) -> str:
        return self._xdotool("getwindowfocus", "getwindowname")

    def _xdotool(self, *arguments: str) -> str:
        command = self._on_it(["xdotool", *arguments])
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace").stdout.strip()

    def _on_it(self, command: list[str]) -> list[str]:
        return ["env", f"DISPLAY={self.display}", *command]
