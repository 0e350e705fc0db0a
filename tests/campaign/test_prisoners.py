import pytest

from tests.campaign.wars import FILES, assert_balanced, at_the_ford, begin, told, win
from tests.support import refused
from voevoda.campaign.battle_sync import sync
from voevoda.campaign.ledger import Ledger

PIKES = "ford/pikes"  # 60 men, worth 40 each


@pytest.fixture
def war(tmp_path):
    with at_the_ford(tmp_path) as ledger:
        win(ledger, "duchy")
        sync(ledger)
        yield ledger


def account(ledger, name):
    assert_balanced(ledger.state)
    return ledger.state.factions["duchy"].accounts.get(name, 0)


def test_prisoners_are_sold_in_lots_and_at_any_price(war):
    war.enter({"sell": PIKES, "men": 10, "price": 7})
    assert (account(war, "sales"), war.state.prisoners[PIKES].men) == (70, 50)
    war.enter({"sell": PIKES})
    assert (account(war, "sales"), war.state.prisoners) == (70 + 50 * 40, {})
    assert war.state.factions["barons"].tally.sold == 60
    assert "продано в рабство 60" in told(war, "barons")
    assert "выручено 70" in told(war, "duchy")
    assert "выручено" not in told(war, "barons")
    assert "рабство" not in told(war, "public")


def test_an_edit_after_a_sale_raises_nobody(war):
    war.enter({"sell": PIKES})
    before = war.state.factions["barons"].tally
    war.edit({"factions.barons.income": 1}, "a test")
    assert war.state.factions["barons"].tally == before


def test_prisoners_at_work_earn_by_the_day(war):
    war.enter({"work": PIKES, "men": 7})
    assert "60, на работах 7" in told(war)
    for _ in range(10):  # 0.7 of a coin a day
        war.pass_days(1)
    assert account(war, "labour") == 7
    war.enter({"work": PIKES, "earns": 10})
    war.pass_days(3)
    assert account(war, "labour") == 7 + 60
    war.enter({"work": PIKES, "men": 0})
    war.pass_days(30)
    assert account(war, "labour") == 7 + 60


@pytest.mark.parametrize(
    ("entry", "earned"),
    [({"sell": PIKES, "men": 50}, 30), ({"release": PIKES}, 0), ({"execute": PIKES}, 0)],
)
def test_those_who_are_gone_work_no_more(war, entry, earned):
    war.enter([{"work": PIKES}, entry])
    war.pass_days(30)
    assert account(war, "labour") == earned


def test_the_price_of_labour_is_a_house_rule(tmp_path):
    campaign = FILES["campaign.yaml"] | {"house_rules": {"clash": {"labour": 5}}}
    with Ledger.create(tmp_path / "war", campaign) as war:
        war.enter(FILES["1-march.yaml"])
        begin(war, "ford", FILES["2-ford.yaml"])
        win(war, "duchy")
        sync(war)
        war.enter({"work": PIKES})
        war.pass_days(30)
        assert account(war, "labour") == 300


@pytest.mark.parametrize("key", ["sell", "work"])
def test_more_than_there_are_is_refused(war, key):
    assert refused(war.enter, {key: PIKES, "men": 61}) == ["campaign-fault-few-prisoners"]
