"""Record version 4, and what release 1.2.0 wrote before its results were corrected."""

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import changed
from tests.fixtures import version_3
from tests.formats.test_records_3 import VALIDATOR
from tests.helpers import COLOUR, HEARTS, SOLO_WHIST, WIEZEN, N, S
from whistcore import boston, records

DUO_13 = boston.BostonContract("duo 13", [N, S], HEARTS)


@pytest.mark.parametrize(("version", "points"), [(3, -26), (4, -33)])
def test_a_record_keeps_the_amounts_of_the_table_that_its_version_names(version, points):
    record = records.to_dict(wc.Scoresheet(COLOUR).record_contract(DUO_13, 12))
    record["version"] = version
    assert record["rules"] == {"variant": "colour-whist"}
    sheet = records.loads(record)
    assert sheet.totals[N] == points
    assert records.to_dict(sheet) == record
    VALIDATOR.validate(record)


def test_only_rules_with_todays_duo_13_need_version_4():
    def version(rules):
        assert records.loads(records.dumps(rules)) == rules
        return records.to_dict(rules)["version"]

    without = attrs.evolve(COLOUR, ladder=[t for t in COLOUR.ladder if t.name != "duo 13"])
    assert {*map(version, (WIEZEN, SOLO_WHIST, version_3.COLOUR, without))} == {3}
    assert {*map(version, (COLOUR, changed(COLOUR, "picolo", points=10)))} == {4}


def test_a_typed_file_starts_from_todays_table():
    assert records.load_rules('{"variant": "colour-whist"}') == COLOUR != version_3.COLOUR
