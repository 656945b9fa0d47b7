"""The append-only ledger that gives matches and players ids that last."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from brownlow_db.warehouse.storage.archive import Archive


class Claim(NamedTuple):
    """One match or person, as the keys by which it can be known again."""

    keys: Collection[str]
    # Weaker keys, which inherit an id only if nobody's keys claim it: a moved fixture's, say.
    hints: Collection[str] = ()


def assign_ids(archive: Archive, kind: str, scope: int, claims: Sequence[Claim]) -> list[int]:
    """Give each claim its id. A merge keeps the oldest; a split gives each part its own back."""
    redirects = current_redirects(archive, kind)
    newest = archive.query("SELECT coalesce(max(id), 0) FROM ledger WHERE kind = ?", kind)[0][0]
    every_key = [{*claim.keys, *claim.hints} for claim in claims]
    uses = Counter(chain.from_iterable(every_key))
    shared = {key for key, count in uses.items() if count > 1}
    history = _history(archive, kind, scope, uses) if newest else []
    latest = dict(history)
    known = {key: redirects.get(id_, id_) for key, id_ in latest.items()}
    claimant = {key: n for n, claim in enumerate(claims) for key in claim.keys if key not in shared}

    # An id belongs to whoever holds the earliest of its keys that has not since moved on.
    owners: dict[int, int] = {}
    for key, id_ in history:
        if key in claimant and known[key] == redirects.get(id_, id_):
            owners.setdefault(id_, claimant[key])
    for key, id_ in known.items():
        if key in claimant:
            owners.setdefault(id_, claimant[key])
    ids: dict[int, int] = {}
    for id_ in sorted(owners):
        kept = ids.setdefault(owners[id_], id_)
        if redirects.get(id_, id_) != kept:
            sql = "INSERT INTO redirects (kind, old_id, new_id) VALUES (?, ?, ?)"
            archive.query(sql, kind, id_, kept)
            if id_ in redirects:
                # Later ids may have led through this one, to where it no longer goes.
                redirects = current_redirects(archive, kind)

    taken = set(owners)
    twins: Counter[str] = Counter()
    entries: list[tuple[object, ...]] = []
    for index, claim in enumerate(claims):
        own_keys = sorted(every_key[index] - shared)
        if not own_keys:
            # Two claims that share every key still need ids that last, so number them.
            twins[first := min(claim.keys)] += 1
            own_keys = [f"{first}#{twins[first]}"]
        if index not in ids:
            free = [known[key] for key in own_keys if key in known and known[key] not in taken]
            if not free:
                newest += 1
            ids[index] = min(free, default=newest)
            taken.add(ids[index])
        id_ = ids[index]
        # Even where a redirect leads the key to this id today, as that merge may be undone.
        entries += [(kind, scope, key, id_) for key in own_keys if latest.get(key) != id_]
    archive.insert_rows("ledger", ("kind", "scope", "key", "id"), entries)
    return [ids[index] for index in range(len(claims))]


def related_keys(archive: Archive, kind: str, scope: int, keys: Iterable[str]) -> set[str]:
    """The keys that have ever had an id that one of these has had, or an id merged with it."""
    redirects = current_redirects(archive, kind)
    ids = {redirects.get(id_, id_) for _, id_ in _history(archive, kind, scope, keys)}
    ids.update([old for old, new in redirects.items() if new in ids])
    sql = """SELECT ledger.key FROM json_each(?) AS listed
        CROSS JOIN ledger ON ledger.kind = ? AND ledger.id = listed.value"""
    return {re.sub(r"#\d+$", "", key) for (key,) in archive.query(sql, json.dumps([*ids]), kind)}


def _history(archive: Archive, kind: str, scope: int, keys: Iterable[str]) -> list[tuple[str, int]]:
    """The entries of these keys, oldest first. The range takes in their numbered twins."""
    sql = """SELECT ledger.key, ledger.id FROM json_each(?) AS listed
        CROSS JOIN ledger ON ledger.kind = ? AND ledger.scope = ?
            AND ledger.key >= listed.value AND ledger.key < listed.value || '$'
        ORDER BY ledger.entry"""
    return archive.query(sql, json.dumps(list(keys)), kind, scope)


def current_redirects(archive: Archive, kind: str) -> dict[int, int]:
    """Each retired id, with the id that it leads to today.

    A redirect to itself means that the merge was undone.
    """
    sql = "SELECT old_id, new_id FROM redirects WHERE kind = ? ORDER BY rowid"
    redirects: dict[int, int] = {}
    # A merge keeps the lower id, so in rising order each target is already followed to its end.
    for old, new in sorted(dict(archive.query(sql, kind)).items()):
        if old != new:
            redirects[old] = redirects.get(new, new)
    return redirects
