"""The `keelwright` command. Worker processes import this module too, so it imports nothing until it is run."""


def main() -> None:
    import atexit
    import gc
    import multiprocessing

    # Collecting took a sixth of a large import: half while it ran, and half as Python shut down.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    multiprocessing.freeze_support()
    from keelwright_desktop.cli.commands import run

    run()


if __name__ == "__main__":
    main()
