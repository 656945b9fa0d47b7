"""An analyst with only the public views has everything that the tips have."""

import re

from brownlow_db.schema import definitions
from brownlow_db.tipping import views
from brownlow_db.warehouse.storage.reading import reading

ARGUMENTS = {"read_ladders": [2024], "read_public_tips": [[1]]}


def test_tipping_reads_nothing_but_views(invented_warehouse):
    statements = []
    with reading(invented_warehouse) as db:
        db.set_trace_callback(statements.append)
        for name, read in vars(views).items():
            if name.startswith("read_"):
                read(db, *ARGUMENTS.get(name, []))
    read_from = set(re.findall(r"(?:FROM|JOIN) (\w+)", " ".join(statements)))
    assert {"ladders", "line_ups"} <= read_from <= definitions.views().keys()
