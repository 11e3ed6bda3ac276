"""The Scarecrow Gives Notice is as deadly as it is meant to be."""

from fractions import Fraction

from tests.support import ok


def test_a_normal_mob_of_four_players_holds_about_three_nights_in_four():
    table = ("--players", 4, "--difficulty", "normal", "--seed", 1387)
    forecast = ok("forecast", "--adventure", "scarecrow-gives-notice", *table, "--json").json
    assert 0.7 <= Fraction(forecast["holds"]["normal"]["chance"]) <= 0.8
