"""The `keelwright` command. Worker processes import this module too, so it imports nothing until it is run."""


def main() -> None:
    import multiprocessing

    multiprocessing.freeze_support()
    from keelwright_desktop.cli.commands import run

    run()


if __name__ == "__main__":
    main()
