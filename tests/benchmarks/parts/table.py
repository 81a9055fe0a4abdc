"""A fight with every ship played by hand. Each time includes storing the answer and repainting."""

from timing.figures import Target
from timing.window import idle, opened

from keelwright.engine.table.questions import Weight
from keelwright.fields import revise
from keelwright.play.record import Controls
from keelwright.rules import rule_sets

AT_ONCE = Target(0.05)


def play(gm, encounter, rounds):
    stored = gm.library.encounters.get(gm.library.take_in([encounter])[-1].id)
    space = gm.window.go_to("table")
    playing, is_idle = space.playing, idle(space.playing.lane)
    gm.measure("Start a fight of 20 ships", lambda _: space.begin(stored, gm.bench.inputs.seed), is_idle)
    playing.do(lambda fight: fight.switch(Controls(frozenset(range(len(fight.table.roster))))))
    gm.until(is_idle)
    question, odds = space.view.question, space.view.odds
    gm.measure("The rest of a round", lambda _: question.go(Weight.ROUND), is_idle, rounds - 1)
    assert not playing.session.is_over, "the fight was meant to last"
    gm.measure("An answer, in round 20 (larger: in round 3)", lambda _: question.go(), is_idle, 15, AT_ONCE)
    gm.measure("An undo there", lambda _: space.undo.trigger(), is_idle, 9, AT_ONCE)

    def answer(_):
        odds.odds = None
        question.go()

    gm.measure("From an answer to the first odds from here", answer, lambda: odds.odds, 2)
    fight = space.open_id
    playing.open(None)
    gm.until(is_idle)
    gm.measure("Resume the fight", lambda _: playing.open(fight), is_idle)


def measure(bench):
    with opened(bench) as gm:
        for rules in rule_sets():
            # Tenfold hulls, so that it lasts.
            encounter = bench.inputs.encounter(rules, 20 * bench.scale, hull=1_000)
            play(gm, revise(encounter, ("max_rounds",), 200), 3 if bench.is_large else 20)
        gm.measure("Open the players' screen", lambda _: gm.press("Players’ screen"))
