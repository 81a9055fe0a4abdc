from keelwright.fields import spec_at, validate
from keelwright.rules import rule_set

MDC, D6 = rule_set("mdc"), rule_set("d6")


def striking_on(number):
    return validate(spec_at(MDC.encounter, ("options",)).holds, {"strike_on": number})


def test_a_set_is_kept_by_name_for_its_own_game(library):
    assert library.house_rules.keep(MDC, "Our table", striking_on(5)) is None
    assert library.house_rules.sets(MDC) == {"Our table": striking_on(5)}
    assert library.house_rules.sets(D6) == {}


def test_keeping_a_name_again_hands_back_what_it_replaces(library):
    library.house_rules.keep(MDC, "Our table", striking_on(5))
    assert library.house_rules.keep(MDC, "OUR TABLE", striking_on(6)) == striking_on(5)
    library.house_rules.remove(MDC, "our table")
    assert library.house_rules.sets(MDC) == {}
