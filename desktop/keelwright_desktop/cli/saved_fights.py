"""Stopping a fight early, keeping it in the library, and playing on from there."""

from dataclasses import replace
from typing import TYPE_CHECKING

from keelwright.engine.table.questions import Weight
from keelwright.errors import BadInput
from keelwright.fields import revise
from keelwright.files import names_a_file
from keelwright.play.record import Setup
from keelwright.play.session import SET_BACK, Session
from keelwright.play.story import Story
from keelwright.words import quoted
from keelwright_desktop.cli.output import console
from keelwright_desktop.cli.runs import chosen_seed, ready_encounter
from keelwright_desktop.cli.sources import Sources

if TYPE_CHECKING:
    from keelwright.library.fights import SavedFight


def saved_fight(sources: Sources, name: str) -> "SavedFight | None":
    stored = None if names_a_file(name) else sources.library.fights.named(name)
    return sources.library.fights.open(stored.id) if stored else None


def resumed(saved: "SavedFight") -> Session:
    session = Session(saved.record)
    if session.was_set_back:
        console(stderr=True).print(SET_BACK)
    return session


def play_on(
    sources: Sources, name: str, saved: "SavedFight | None", seed: int | None, rounds: int, save: str | None
) -> tuple[Setup, Story]:
    """The captains answer everything. A saved fight changes only if it is saved again under its own name."""
    if saved and seed not in (None, int(saved.record.setup.seed)):
        raise BadInput.at(("seed",), f"cannot change: this fight has seed {saved.record.setup.seed}.").within(name)
    session = resumed(saved) if saved else Session.begin(Setup.of(ready_encounter(sources, name), chosen_seed(seed)))
    for _ in range(rounds):
        if session.is_over:
            break
        session.accept(Weight.ROUND)
    if save is not None:
        _keep(sources, session, save, saved, name)
    return session.record.setup, session.story


def _keep(sources: Sources, session: Session, name: str, saved: "SavedFight | None", source: str) -> None:
    library = sources.library
    try:
        setup = revise(session.record.setup, ("name",), name)
    except BadInput as error:
        raise error.within("--save") from None
    with library.all_or_nothing():
        namesake = library.fights.named(name)
        if saved and namesake and namesake.id == saved.stored.id:
            library.fights.keep(saved, session.record, session.where)
        elif namesake or library.encounters.named(name) or names_a_file(name):
            taken = "a file" if names_a_file(name) else "another fight" if namesake else "an encounter"
            raise BadInput.at((), f"{quoted(name)} would be taken for {taken}. Pick another name.").within("--save")
        else:
            origin = saved.stored if saved else None if names_a_file(source) else library.encounters.named(source)
            library.fights.begin(replace(session.record, setup=setup), session.where, origin.ship_ids if origin else ())
