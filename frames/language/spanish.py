"""Spanish grammar: its own patterns, and the English ones that hold in Spanish too."""

from __future__ import annotations

from . import english
from . import meanings as m
from .patterns import CHOOSING, Grammar, Pattern
from .tokens import ASKED, RESTRICTING


def _as_in_english(examples: dict[str, str]) -> list[Pattern]:
    by_name = {pattern.name: pattern for pattern in english.GRAMMAR}
    return [by_name[name]._replace(example=example) for name, example in examples.items()]


NUMBERS = [
    Pattern(
        "spelled number",
        "[(spelled | powers) (spelled | powers | (?<= tens) separators numbers)+]",
        "NUMBER",
        "menos de doscientos cincuenta",
        m.spelled_number,
    ),
    Pattern("thousands", "[number]? [powers]", "NUMBER", "más de mil euros", m.multiplied),
    *_as_in_english({"dozens": "añade dos docenas"}),
]

FIGURES = _as_in_english(
    {
        "price": "el de 95 euros",
        "time of day": "después de las 8 de la tarde",
        "clock time": "el de las 9:15",
        "day and month": "el del 2 de marzo",
        "month": "el de marzo",
        "weekday": "el del viernes",
        "one period": "menos de una hora",
        "noon": "antes del mediodía",
    }
)

POINTERS = [
    *_as_in_english({"a time": "la primera semana", "between": "entre 90 y 100", "bound": "menos de 50"}),
    *_as_in_english({"bound after": "3 noches o más", "around": "alrededor de 200"}),
    Pattern("decade", "before_decade [digits] (?! word | periods)", "RANGE", "el de los años 80", m.round_decade),
    Pattern("hour", "(?<= of the_plural) [digits]", "RANGE", "el de las 4", m.exactly),
    *_as_in_english({"figure": "el de las 9:15", "part of the day": "el de la mañana"}),
    Pattern("list, earlier", "lists [back]", "POOL", "el primero de la lista anterior", m.earlier_list),
    *_as_in_english({"earlier list": "el más caro de la primera lista", "this page": "el primero de esta página"}),
    Pattern("two last", "[number] [ordinals | last]", "SELECT", "quita los dos últimos", m.several_places),
    *_as_in_english(
        {"so far": "el más caro hasta ahora", "comparison": "el más barato", "first two": "los primeros dos"}
    ),
    *_as_in_english({"place": "la segunda", "option number": "la opción dos", "middle": "el del medio"}),
    Pattern("the one before it", "before (?= NAME)", "BESIDE", "el de antes de Urracas", m.constant(-1)),
    Pattern("the next one", "after (?= NAME) | next", "BESIDE", "el siguiente", m.constant(1)),
    *_as_in_english({"back": "vuelve", "the others": "quita los demás", "the other": "la otra"}),
    Pattern("the two", "[the_plural spelled] (?= stop | talk)", "SELECT", "compara los dos", m.every),
    *_as_in_english({"any of them": "cualquiera de ellos", "all": "ambos", "everything": "quita todo"}),
]

PRONOUNS = [
    Pattern("the one", "(?<! links) the (?= links)", "THING", "¿cuánto cuesta el de la piscina?"),
    Pattern("it", "pronouns | it | they | them", "IT", "resérvalo para el 2 de marzo"),
]

ROLES = [
    _as_in_english({"object": "añade una bolsa", "subject": "Dumbo me gusta", "what about the": "qué tal el albergue"}),
    [
        Pattern("asked of it", "(?<= stop) (yes_or_no | (?! suggestions) questions) [rest]", ASKED, "¿tiene piscina?"),
        *_as_in_english({"said of it": "resérvalo para el viernes"}),
    ],
    _as_in_english(
        {"because": "añade el primero porque el segundo es caro", "for my sister": "añade uno para mi hermana"}
    ),
    _as_in_english({"the cheapest inn": "el primer albergue"}),
    [Pattern("the one with", "(THING | SELECT | OTHER | NAME) content* [links rest]", RESTRICTING, "el de la piscina")],
]

NEGATIONS = [
    [
        *_as_in_english(
            {"refusal": "no quiero el albergue", "keep": "quita Goa y deja Bali", "only": "solo quiero el primero"}
        ),
        Pattern("not", "(not | rejections) [((?! stop | separators not | nor) .){1,60}]", "not", "ni Vigo ni Lugo"),
    ],
    [Pattern("not, after", "(?<= stop) [rest] (not | rejections) (?= stop)", "not", "el albergue no", when=CHOOSING)],
    _as_in_english({"without": "el de sin piscina"}),
]

GRAMMAR = Grammar(
    english.SHORTHANDS,
    [NUMBERS, FIGURES],
    [POINTERS, PRONOUNS],
    _as_in_english(
        {
            "another": "añade otro",
            "more": "dos más",
            "fewer": "uno menos",
            "some of them": "quita uno de ellos",
            "count before a thing": "añade dos Tildas",
            "new count": "cámbialo a 3",
        }
    ),
    _as_in_english(
        {
            "measure": "el de 7 noches",
            "a number alone": "dos",
            "places by number": "el 3",
            "large figure": "el de 95",
        }
    ),
    ROLES,
    NEGATIONS,
    _as_in_english({"swap for": "cambia la Tilda por la Vera", "instead of": "la Vera en vez de la Tilda"}),
)
