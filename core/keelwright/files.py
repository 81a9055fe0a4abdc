"""Reading and writing whole files."""

import math
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from keelwright import limits
from keelwright.errors import BadInput, StorageError

DRAFTS = ".keelwright-*.part"


def names_a_file(path: Path | str) -> bool:
    """A pipe will do. Path's own tests raise on a name that is too long, and this may be a ship's."""
    return os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112


def expanded(path: Path | str) -> Path:
    """With ~ as the home folder. Path.expanduser raises on a name such as ~old that is nobody's."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def check_size(length: int) -> None:
    if length > limits.FILE_BYTES:
        raise BadInput.at((), f"is over the limit of {limits.FILE_BYTES // 1_000_000} MB. Split it up.")


def read_text(path: Path) -> str:
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise BadInput.at((), f"cannot be read: {error.strerror}.").within(path) from error
    try:
        check_size(len(content))
    except BadInput as error:
        raise error.within(path) from None
    # Its own favourite can be Windows' Ã— for a UTF-8 file's ×, so take the reading that joins up the most bytes.
    # An encoding that the text names is not trusted: a web page that is saved again as UTF-8 still names its old one.
    encodings = ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(content, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    text = max(readings, key=lambda each: each.multi_byte_usage, default=None)
    if text is None:
        raise BadInput.at((), "is not a text file. Save it as UTF-8.").within(path)
    return str(text)


def write_whole(path: Path, content: bytes) -> None:
    with drafting(path) as draft, draft.open("xb") as file:
        file.write(content)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a file to write beside this one, and then renames it, so that a failure leaves the old one as it was."""
    real = Path(os.path.realpath(path))
    try:
        with draft_beside(real) as draft:
            if real.exists():
                # A rename would go through a read-only file, and replace a device.
                if not real.is_file():
                    raise OSError(0, "It is not a file")
                real.open("ab").close()
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
    except OSError as error:
        raise StorageError(f"{path} could not be written: {error.strerror}. Nothing was changed.") from error


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """A free name in the same folder. Whatever is left there is deleted."""
    draft = path.parent / DRAFTS.replace("*", os.urandom(4).hex())
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
