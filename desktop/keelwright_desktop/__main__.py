"""The `keelwright` command. Worker processes import this module too, so it imports nothing until it is run."""


def main() -> None:
    import atexit
    import gc
    import multiprocessing
    import os
    import sys

    # On Windows, a program that opens no console has nowhere to print.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    # Collecting took a sixth of a large import: half while it ran, and half as Python shut down.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    multiprocessing.freeze_support()
    from keelwright_desktop.cli.entry import run

    run()


if __name__ == "__main__":
    main()
