"""The append-only ledger that gives matches and players ids that last."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from brownlow_db.warehouse.archive import Archive


class Claim(NamedTuple):
    """One match or person, as the keys by which it can be known again."""

    keys: Collection[str]
    # Inherits an id that nobody's keys claim, as when a fixture without a source's id is moved.
    hints: Collection[str] = ()


def assign_ids(archive: Archive, kind: str, scope: int, claims: Sequence[Claim]) -> list[int]:
    """Give each claim its id. A merge keeps the oldest; in a split the larger part keeps it."""
    redirects = current_redirects(archive, kind)
    sql = "SELECT key, id FROM ledger WHERE kind = ? AND scope = ? ORDER BY entry"
    known = {key: redirects.get(id_, id_) for key, id_ in archive.query(sql, kind, scope)}
    uses = Counter(key for claim in claims for key in {*claim.keys, *claim.hints})

    support: dict[int, Counter[int]] = defaultdict(Counter)
    for index, claim in enumerate(claims):
        for key in claim.keys:
            if uses[key] == 1 and key in known:
                support[known[key]][index] += 1
    ids: dict[int, int] = {}
    for id_ in sorted(support):
        owner = support[id_].most_common(1)[0][0]
        if ids.setdefault(owner, id_) != id_:
            archive.query("INSERT INTO redirects VALUES (?, ?, ?)", kind, id_, ids[owner])

    taken = set(support)
    newest = archive.query("SELECT coalesce(max(id), 0) FROM ledger WHERE kind = ?", kind)[0][0]
    entries: list[tuple[object, ...]] = []
    for index, claim in enumerate(claims):
        own_keys = sorted({key for key in (*claim.keys, *claim.hints) if uses[key] == 1})
        # Twins that share every key still need ids that last.
        own_keys = own_keys or [f"{min(claim.keys)}#{uses[min(claim.keys)]}#{index}"]
        if index not in ids:
            free = [known[key] for key in own_keys if key in known and known[key] not in taken]
            if not free:
                newest += 1
            ids[index] = min(free, default=newest)
            taken.add(ids[index])
        entries += [
            (kind, scope, key, ids[index]) for key in own_keys if known.get(key) != ids[index]
        ]
    archive.insert_many("INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?)", entries)
    return [ids[index] for index in range(len(claims))]


def current_redirects(archive: Archive, kind: str) -> dict[int, int]:
    """Each retired id, with the id that it leads to today."""
    redirects: dict[int, int] = {}
    # A merge keeps the lower id, so in rising order each target is already followed to its end.
    sql = "SELECT old_id, new_id FROM redirects WHERE kind = ? ORDER BY old_id"
    for old, new in archive.query(sql, kind):
        redirects[old] = redirects.get(new, new)
    return redirects
