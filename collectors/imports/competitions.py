"""Telling the men's AFL from other competitions, whose clubs have the same names."""

import re

import polars as pl

from brownlow_db.collectors.imports.readers.dates import days_from_usual
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.errors import ParseError

NOT_OURS = "of another competition, such as the women's, and the warehouse holds the men's AFL"
_LABELS = (
    r"(?i)[av]flw|wom[ae]n|female|wafl|sanfl|neafl|ntfl|vafa|reserves|\bu1[689]|^CD_M|"
    r"pre.?season|practice|community series|(nab|wizard|ansett) c(up|hallenge)"
)
# The AFL's ids give the men's competition the number 014.
_OUR_IDS = r"^CD_M[0-9]{4}014"
_OUR_LABELS = r"(?i)^(aflm?|m|male|men'?s?)$"
# The men's competition gave up the name VFL, which the state league later took.
_LAST_VFL_SEASON = 1989
_WOMENS_NAMES = (
    r"(?i)^(\w+(ia|ina|lla|nna|ssa|[ci]ca|ara|yla|elle|[^a ]ine|anie|lyn|leigh)|abb\w+|"
    r"ali([cesxy]\w*)?|all(y|ie)|amy|ann(e|ie)?|bec|bianca|bonnie|britt\w*|brooke|"
    r"[ck]a(it\w+|t\w+)|chelsea|chloe|claire|daisy|ebony|elle|ell(ie|y)|em(ily|ma)|erin|"
    r"gab\w*[aye]|gemma|grace|hannah|hayley|isabel|jess|kirsty|laur(a|en)|libby|lily|lucy|"
    r"madd?i\w*|meg\w*|molly|monique|nat\w+ie|nicol[ae]|paige|phoebe|rachel|renee|ruby|sarah|"
    r"sophie|steph|tahlia|tess|zoe) "
)
_REMEDY = "If it is the men's, add a column `competition` that says AFL."


def labelled_rows(table: Table, name: str) -> pl.Series:
    """The rows that are marked as another competition's. A table of nothing else is refused."""
    aside = table.aside()
    labels = table.text("competition").str.to_lowercase()
    years = aside.text("season").fill_null(aside.text("date")).str.extract(r"\b((?:19|20)\d\d)\b")
    is_vfl = labels.str.contains(r"\bvfl\b") & ~labels.str.contains(r"\bafl\b")
    others = is_vfl & (years.cast(pl.Int64) > _LAST_VFL_SEASON)
    others = others.fill_null(False)
    # Among other letters, an F is a grade.
    if labels.is_in(["m", "f", "w"]).all():
        others |= (labels != "m").fill_null(False)
    for column in filter(table.has, ("competition", "match_id", "home", "away", "club")):
        text = aside.text(column)
        others |= (text.str.contains(_LABELS) & ~text.str.contains(_OUR_IDS)).fill_null(False)
    if others.all():
        raise ParseError(f"by its labels, it is {NOT_OURS}.")
    if not others.any() and not labels.str.contains(_OUR_LABELS).any():
        if _names_women(aside):
            raise ParseError(f"by its players' names, it is {NOT_OURS}. {_REMEDY}")
        if labels.is_null().all() and re.search("(?i)aflw(?!eek|in|eb)", name):
            raise ParseError(f"by its name, it is {NOT_OURS}. {_REMEDY}")
    return others


def _names_women(table: Table) -> bool:
    given = table.text("given_name") + " " + table.text("surname")
    names = given.fill_null(table.players(False)[0] if given.is_null().all() else "")
    women = names.unique().drop_nulls().str.contains(_WOMENS_NAMES)
    return women.sum() >= max(3, 0.3 * len(women))


def out_of_season(table: Table, dates: pl.Series) -> pl.Series:
    """Summer dates, and dates far from their rounds where too many are to be postponements."""
    gaps = days_from_usual(table.aside(), dates)
    is_most = dates.filter(gaps > 40).n_unique() > max(1, dates.n_unique() / 2)
    is_odd = ~dates.dt.month().is_between(3, 10) | ((gaps > 40) & is_most)
    return (is_odd & (dates.dt.year() >= 2017)).fill_null(False)
