from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from playaids.rules.chance import mean, scripted, seeded
from playaids.rules.formulas.exact import divides_by_zero, odds
from playaids.rules.formulas.expanding import check, is_chance
from playaids.rules.formulas.parsing import parse, parse_heading
from playaids.rules.formulas.rolling import roll
from playaids.rules.formulas.syntax import Definition, FormulaError, Scope, uses


def scope_of(formulas=(), fields=(), values=()):
    definitions = {}
    for heading, body in dict(formulas).items():
        name, parameters = parse_heading(heading)
        definitions[name] = Definition(parameters, parse(body))
    return Scope(dict(values), definitions, {k: parse(v) for k, v in dict(fields).items()})


GAME = scope_of(
    {
        "mod(score)": "(score - 10) // 2",
        "save(score)": "d20 + saves.bonus <= score",
        "twice(x)": "x + x",
        "same(x)": "x",
        "second(a, b)": "b",
        "hit": "d6",
        "hardy": "hp > 3",
        "best(p)": "7 if count(p, 6) >= 2 else highest(p)",
        "action(n)": "best((n)d6 if n > 0 else 2d6kl1)",
    },
    {"str": "3d6", "hp": "max(1, d6 + mod(str))"},
    {"saves.bonus": 0, "gritty": True},
)


def odds_of(text, scope=GAME, **known):
    return odds(parse(text), scope, known)


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2 + 3 * 4 - 1 - 1", [], 12),
        ("-7 // 2", [], -4),
        ("7 // -2 * 3", [], -12),
        ("- -3 + +1", [], 4),
        ("(1 < 2) + (2 < 3) + gritty", [], 3),
        ("gritty", [], True),
        ("same(1 < 2)", [], True),
        ("max(1 < 2, 0 > 1)", [], 1),
        ("1 < 2 if gritty else 5", [], 1),
        ("2 and 3", [], True),
        ("0 or 0", [], False),
        ("not 1 == 2 and 0 or 1", [], True),
        ("1 if 0 else 2 if 0 else 3", [], 3),
        ("abs(d4 - 9) + min(3, d6, 2)", [2, 1], 8),
        ("d% - D6", [100, 6], 94),
        ("4d6kh3", [1, 6, 2, 5], 13),
        ("2D20KL1", [17, 4], 4),
        ("d6 - d8 - d10 + d12", [1, 8, 10, 12], -5),
        ("hit - hit()", [5, 2], 3),
        ("twice(d6)", [4], 8),
        ("second(d4, d8)", [1, 8], 8),
        ("save(3d6)", [4, 4, 4, 12], True),
        ("hp + str + str", [2, 6, 6, 6], 42),
        ("2 < d6 < 5", [4], True),
        ("2 < d6 < d8", [1], False),
        ("d6 if d20 > 10 else d4", [15, 6], 6),
        ("d6 if d20 > 10 else d4", [3, 4], 4),
        ("d6 > 3 and d8 > 3", [1], False),
        ("d6 > 3 or d8 > 3", [4], True),
        ("+".join("1" * 250), [], 250),
        ("(d4)d6", [2, 5, 6], 11),
        ("(1 + 1) d6kh3", [5, 6], 11),
        ("(4)d6kl2", [5, 6, 1, 3], 4),
        ("(0)d6 + (-2)d6kh1 + highest((0)d6) + lowest((0)d6) + count((0)d6 < 3)", [], 0),
        ("lowest(4d6kh3)", [1, 6, 2, 5], 2),
        ("count(3d6 >= d4)", [1, 3, 6, 3], 2),
        ("highest(str) * 100 + str", [2, 5, 1], 508),
        ("action(3)", [6, 2, 6], 7),
        ("action(3)", [4, 2, 5], 5),
        ("action(0)", [6, 6], 6),
        ("action(-1)", [6, 2], 2),
    ],
)
def test_a_roll_takes_just_these_faces(text, faces, expected):
    left = iter(faces)
    result = roll(parse(text), GAME, scripted(left))
    assert (repr(result), list(left)) == (repr(expected), [])
    assert is_chance(parse(text), GAME) == isinstance(expected, bool)
    assert {type(outcome) for outcome in odds_of(text)} == {type(expected)}


def test_what_is_known_is_not_rolled():
    assert roll(parse("hardy and level == 2"), GAME, scripted([1]), {"str": 18, "level": 2})
    assert odds_of("hp", str=18) == dict.fromkeys(range(5, 11), Fraction(1, 6))


def test_a_variable_does_not_reach_into_other_formulas():
    assert odds_of("save(10)", **{"saves.bonus": 20})[True] == Fraction(1, 2)


def test_used_is_what_was_evaluated_and_uses_is_what_is_mentioned():
    formula, used = parse("save(9) if gritty else hp"), set()
    roll(formula, GAME, seeded(1), used=used)
    assert used == {"save", "saves.bonus", "gritty"}
    assert uses(formula, GAME) == used | {"mod"}


def test_well_known_odds():
    assert mean(odds_of("4d6kh3")) == Fraction(15869, 1296)
    assert odds_of("4d6kh3 >= 15") == {False: Fraction(83, 108), True: Fraction(25, 108)}
    assert odds_of("2d20kl1")[1] == Fraction(39, 400)
    assert mean(odds_of("100d6")) == 350
    assert mean(odds_of("20d6kh10")) + mean(odds_of("20d6kl10")) == 70
    assert odds_of("100d100 > 100d100")[True] == odds_of("100d100 >= 100d100")[False]
    assert odds_of("str - str") == {0: 1}
    assert list(odds_of("hit - hit")) == list(range(-5, 6))


@pytest.mark.parametrize(("number", "sides"), [(1, 1), (3, 1), (2, 7), (4, 5), (6, 3)])
def test_kept_dice_against_every_throw(number, sides):
    throws = [sorted(faces) for faces in product(range(1, sides + 1), repeat=number)]
    for kept in range(1, number + 1):
        for end, part in (("h", slice(-kept, None)), ("l", slice(kept))):
            counts = Counter(sum(faces[part]) for faces in throws)
            expected = {total: Fraction(n, len(throws)) for total, n in counts.items()}
            assert odds_of(f"{number}d{sides}k{end}{kept}") == expected


def test_twenty_fields_do_not_multiply():
    apart = scope_of(fields={f"f{n}": "3d6" for n in range(20)})
    assert odds_of("+".join(apart.fields), apart) == odds_of("60d6")
    assert odds_of("+".join(apart.fields) + "- f0", apart) == odds_of("57d6")
    both_ways = "+".join(apart.fields) + "-" + "-".join(apart.fields)
    assert odds_of(both_ways, apart) == {0: 1}
    linked = scope_of(fields={"f0": "d6"} | {f"f{n + 1}": f"f{n} + d6" for n in range(19)})
    assert odds_of("f19 - f9", linked) == odds_of("10d6")


def random_formula(random, names, calls, depth):
    if not depth or random.random() < 0.15:
        return random.choice(["0", "1", "2", "d2", "d3", "2d2", "2d3kh1", "3d2kl2", *names * 4])
    sign = random.choice(["+", "-", "*", "//", "<", "<=", ">", ">=", "==", "!=", "and", "or"])
    shapes = [f"(@ {sign} @)"] * 6 + ["(@ if @ else @)"] * 2 + calls * 2
    shapes += ["(-@)", "(not @)", "abs(@)", "min(@, @)", "max(@, @, @)", "(@ <= @ < @)", "(@-@+@)"]
    first, *rest = random.choice(shapes).split("@")
    return first + "".join(random_formula(random, names, calls, depth - 1) + end for end in rest)


class TooManyThrowsError(Exception):
    pass


def brute_force(formula, scope):
    """Rolls every sequence of faces, in the way that an odometer counts."""
    found, script = Counter(), []
    for _ in range(200):
        thrown = []

        def dice(sides, script=script, thrown=thrown):
            thrown.append((script[len(thrown)] if len(thrown) < len(script) else 1, sides))
            return thrown[-1][0]

        outcome, chance = roll(formula, scope, dice), Fraction(1)
        for _face, sides in thrown:
            chance /= sides
        found[outcome] += chance
        while thrown and thrown[-1][0] == thrown[-1][1]:
            thrown.pop()
        if not thrown:
            return sorted(found.items())
        script = [face for face, _ in thrown]
        script[-1] += 1
    raise TooManyThrowsError


def compare_with_brute_force(seed):
    random, fields = Random(seed), {}
    for name in "abc":
        fields[name] = random_formula(random, list(fields), [], 1).replace("//", "-")
    formulas = {"f(x, y)": random_formula(random, ["x", "y", "a"], [], 2)}
    formulas["g(x)"] = random_formula(random, ["x", "b"], ["f(@, @)"], 1)
    scope = scope_of(formulas, fields)
    formula = parse(random_formula(random, list(fields), ["f(@, @)", "g(@)"], 2))
    try:
        expected = brute_force(formula, scope)
    except TooManyThrowsError:
        return "skipped"
    except FormulaError:
        assert "can divide by zero" in divides_by_zero(formula, scope).message, seed
        with pytest.raises(FormulaError, match="divide by zero"):
            odds(formula, scope)
        return "divides by zero"
    assert repr(list(odds(formula, scope).items())) == repr(expected), seed
    assert divides_by_zero(formula, scope) is None, seed
    return "agrees"


def test_exact_odds_agree_with_rolling_every_face():
    results = Counter(map(compare_with_brute_force, range(300)))
    assert results["agrees"] > 150
    assert results["divides by zero"] > 3


def random_pool_formula(random):
    def pool():
        dice = random.choice(["2", "3", "(n)", "(n - 1)", "(d2)", "(count(p, 2))"])
        dice += random.choice(["d2", "d3"]) + random.choice(["", "", "kh1", "kl2", "kh2"])
        return random.choice([dice, dice, "p", f"same({dice})", f"({dice} if n > 1 else p)"])

    def readings(name):
        target = random.choice(["0", "2", "3", "9", "n", f"lowest({name})"])
        counts = [f"count({name} {random.choice(['<', '>=', '!='])} {target})"]
        return [name, f"highest({name})", f"lowest({name})", f"count({name}, {target})", *counts]

    formulas = {"same(x)": "x", "f(x)": random_formula(random, readings("x"), [], 2)}
    fields = {"n": "d3 - 1", "p": random.choice(["2d3", "(n + 1)d2", "3d2kl2"])}
    names = [f"f({pool()})", f"f({pool()})", "n", *readings("p"), random.choice(readings(pool()))]
    return parse(random_formula(random, names, [], 1)), scope_of(formulas, fields)


def test_exact_odds_of_pools_agree_with_rolling_every_face():
    compared = 0
    for seed in range(150):
        formula, scope = random_pool_formula(Random(seed))
        assert check(formula, scope) == [], seed
        try:
            expected = brute_force(formula, scope)
        except TooManyThrowsError:
            continue
        except FormulaError:
            assert "can divide by zero" in divides_by_zero(formula, scope).message, seed
            continue
        assert repr(list(odds(formula, scope).items())) == repr(expected), seed
        assert divides_by_zero(formula, scope) is None, seed
        compared += 1
    assert compared > 90


def test_well_known_odds_of_pools():
    assert odds_of("action(2)")[7] == Fraction(1, 36)
    assert odds_of("action(0) <= 3")[True] == Fraction(3, 4)
    assert odds_of("action(30)")[7] == 1 - Fraction(5**30 + 30 * 5**29, 6**30)
    assert mean(odds_of("count(40d6 >= 5)")) == Fraction(40, 3)
    assert odds_of("highest(10d10)") == odds_of("10d10kh1")
    assert mean(odds_of("(count(20d6 >= 5))d2")) == 10
    assert odds_of("(100)d6") == odds_of("100d6")


def test_a_rolled_field_is_still_a_pool_but_a_given_number_is_not():
    known = {"str": roll(GAME.fields["str"], GAME, scripted([6, 1, 6]))}
    assert roll(parse("best(str) * 100 + str"), GAME, scripted([]), known) == 713
    with pytest.raises(FormulaError, match="needs dice"):
        odds_of("highest(str)", str=13)


def test_a_games_own_names_win_over_those_that_read_pools():
    own = scope_of({"highest(a, b)": "a + b"}, {"count": "3"}, {"lowest": 4})
    assert odds_of("highest(count, lowest)", own) == {7: 1}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("(101)d6", "can roll 101 dice"),
        ("(str * 6)d6kh1", "can roll 108 dice"),
        ("best(100d1000)", "too long"),
        ("(d100)d1000", "too long"),
        ("highest(3d6 + 1)", "needs dice"),
        ("highest(d6, d6)", "max(a, b)"),
        ("count(3d6)", "count(5d6, 6)"),
        ("count(1 < 3d6 < 4)", "count(5d6, 6)"),
        ("strd6", "(str)d6"),
        ("mod(str)d6", "(n + 1)d6"),
    ],
)
def test_a_pool_that_cannot_be_read_says_why(text, said):
    with pytest.raises(FormulaError) as caught:
        odds_of(text)
    assert said in f"{caught.value.message} {caught.value.fix}"


def test_arithmetic_agrees_with_python():
    random = Random(2)
    for _ in range(300):
        text = str(random.randint(1, 9))
        for sign in random.choices(["+", "-", "*", "//", "* -", "<", "==", ">=", "-"], k=5):
            text += f" {sign} {random.randint(1, 9)}"
        assert roll(parse(text), GAME, scripted([])) == eval(text), text


def test_no_text_gives_anything_but_a_formula_error():
    pieces = [*"()(),+-*/<>=!%._dk01 \n\0é²٣\N{MINUS SIGN}\ud800", "//", "d6", "3d4kh2", "4d6dl"]
    pieces += [" if ", " else ", " and ", " or ", "not ", "max(", "abs(", "mod(", "str", "9" * 12]
    random, parsed = Random(1), 0
    for _ in range(5000):
        text = "".join(random.choices(pieces, k=random.randint(0, 6)))
        if random.random() < 0.2:
            whole = random_formula(random, ["str"], ["mod(@)"], 2)
            cut = random.randrange(len(whole))
            text = whole[:cut] + text[:1] + whole[cut + random.randint(0, 1) :]
        with suppress(FormulaError):
            parse_heading(text)
        try:
            formula = parse(text)
            parsed += 1
            uses(formula, GAME)
            roll(formula, GAME, seeded(1))
            odds(formula, GAME)
        except FormulaError as error:
            assert 1 <= error.column <= len(error.formula) + 1, text
    assert parsed > 300


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("", 1, "empty"),
        ("d6 \N{MINUS SIGN} 1", 4, "plain -"),
        ("d6 \N{EN DASH} 1", 4, "plain -"),
        ("d6 \N{MULTIPLICATION SIGN} 2", 4, "Type *"),
        ("3d6 x 10", 5, "Type *"),
        ("3d6x10", 1, "Type *"),
        ("d6 / 2", 4, "Write //"),
        ("d6 = 2", 4, "Write =="),
        ("d6 ** 2", 4, "no powers"),
        ("1 + 4d6dl1", 5, "4d6kh3"),
        ("d20dl1", 1, "4d6kh3"),
        ("d6 * 1.5", 6, "whole numbers"),
        ("2 * (d6 + 1", 5, "never closed"),
        ("d6)", 3, "never opened"),
        ("d6 +", 5, "expected a number"),
        ("1 if d6", 8, '"else"'),
        ("3 d6", 3, "no space"),
        ("2d6kh3", 1, "keeps 3 of 2"),
        ("0d6", 1, "too few dice"),
        ("d0", 1, "too few sides"),
        ("101d6", 1, "too many dice"),
        ("d1001", 1, "too many sides"),
        ("9999999d9999999", 1, "too many dice"),
        ("9" * 13, 1, "too large"),
        ("1" + " " * 500, 501, "501 characters"),
        ("(" * 200 + "1" + ")" * 200, 31, "nested"),
        ("-" * 499 + "1", 31, "nested"),
        ("not " * 100 + "1", 121, "nested"),
        ("1 + sttr", 5, 'Did you mean "str"'),
        ("bonus", 1, 'Did you mean "saves.bonus"'),
        ("1 + sav(3)", 5, 'Did you mean "save"'),
        ("save", 1, "save(score)"),
        ("mod(1, 2)", 1, "takes 1 argument, not 2"),
        ("max(3d6)", 1, "2 or more"),
        ("abs()", 1, "1 argument"),
        ("str(1)", 1, "not a formula"),
        ("__import__(1)", 1, "unknown name"),
        ("6 // (d6 - 1)", 3, "divide by zero"),
    ],
)
def test_a_mistake_has_its_column_and_a_fix(text, column, words):
    with pytest.raises(FormulaError) as caught:
        odds_of(text)
    assert caught.value.formula is text
    assert caught.value.column == column
    assert words in f"{caught.value.message} {caught.value.fix}"


@pytest.mark.parametrize("text", ["", "d6", "if", "max(a)", "f(a, a)", "f(a", "f(1)", "a.b", "f g"])
def test_a_wrong_heading(text):
    with pytest.raises(FormulaError):
        parse_heading(text)


def test_check_finds_every_mistake_where_it_lies():
    scope = scope_of({"f(x)": "x + level"})
    found = check(parse("level + nope + f(1) + f(2) + f"), scope, ["level"])
    whole = "level + nope + f(1) + f(2) + f"
    assert [(e.formula, e.column) for e in found] == [(whole, 9), ("x + level", 5), (whole, 30)]


def chain(body, length):
    links = {f"f{n + 1}(x)": body.replace("f", f"f{n}") for n in range(length)}
    return scope_of({"f0(x)": "x", **links, "top": f"f{length}(d6)"})


@pytest.mark.parametrize(
    ("scope", "words"),
    [
        (scope_of({"top": "1 + top"}), "top uses itself"),
        (scope_of({"top": "a", "a": "b", "b": "1 if 1 else top"}), "through a, b"),
        (scope_of({"top": "a"}, {"a": "top"}), "uses itself"),
        (scope_of({"top": "a"}, {"a": "b", "b": "a"}), "uses itself"),
        (chain("f(x) + f(x)", 30), "steps"),
        (chain("f(f(x))", 12), "steps|deep"),
        (chain("f(x * x)", 30), "too large"),
        (chain("f(x)", 1000), "deep"),
        (scope_of({"top": "*".join("1" * 250)}), "deep"),
    ],
)
def test_formulas_past_the_limits_are_refused_in_every_use(scope, words):
    top = parse("top")
    assert check(top, scope)
    assert divides_by_zero(top, scope)
    assert "top" in uses(top, scope)
    with pytest.raises(FormulaError, match=words):
        roll(top, scope, seeded(1))
    with pytest.raises(FormulaError, match=words):
        odds(top, scope)


def test_the_longest_chain_allowed_fits_on_the_stack():
    scope = chain("f(x) + x", 45)
    assert odds_of("top", scope) == odds_of("46 * d6")
    assert roll(parse("top"), scope, scripted([2])) == 92


@pytest.mark.parametrize("text", ["100d1000kh50", "10d1000 * 10d1000", "d1000 * d1000 * d1000"])
def test_odds_that_are_too_much_work_are_refused_but_can_be_rolled(text):
    with pytest.raises(FormulaError, match="too long"):
        odds_of(text)
    assert roll(parse(text), GAME, seeded(1)) > 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("100d1000kh50", None),
        ("100d1000kh50 // 100d1000kh50", None),
        ("100d1000kh50 // (2 * d6 - 7)", None),
        ("100d1000kh50 // mod(str) if mod(str) else 0", None),
        ("100d1000kh50 // mod(str)", "can divide"),
        ("second(1 // (d6 - 1), 2)", "can divide"),
        ("1 // (100d1000kh50 - 999)", "may divide"),
    ],
)
def test_division_by_zero_is_found_without_the_whole_odds(text, words):
    found = divides_by_zero(parse(text), GAME)
    assert words in found.message if words else found is None


@pytest.mark.parametrize("text", ["9d10 + 8d12", "9d10 - 8d12kh7", "2 * 9d10 - (3 * 9d8 - 200)"])
def test_a_long_sum_agrees_with_trying_every_pair(text):
    sign = " + " if " + " in text else " - "
    left, right = map(odds_of, text.split(sign, 1))
    expected = Counter()
    for a, b in product(left, right):
        expected[a + b if sign == " + " else a - b] += left[a] * right[b]
    assert odds_of(text) == expected


def test_odds_that_take_a_moment_are_not_refused():
    assert mean(odds_of("30d100 + 30d100")) == 3030
    scope = scope_of(fields=dict.fromkeys("abce", "3d6"))
    level = sum(chance**4 for chance in odds_of("3d6").values())
    assert odds_of("max(a,b,c,e) - min(a,b,c,e)", scope)[0] == level
