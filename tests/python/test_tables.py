import pytest

import cardtable


def test_verify_table_gives_the_known_totals():
    checks = cardtable.verify_table("tables/shortdeck.ctt")
    assert all(check.ok for check in checks)
    found = {(check.group, check.name): check.found for check in checks}
    assert found["5 cards", "four of a kind"] == 9 * 32
    assert found["7 cards", "equal to their best subset"] == 8_347_680  # 7 cards from 36


def test_verify_table_names_a_bad_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        cardtable.verify_table(tmp_path / "none.ctt")
    with pytest.raises(ValueError, match="not a cardtable table"):
        cardtable.verify_table("Makefile")
