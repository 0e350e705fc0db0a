from tests.support import example, play
from voevoda.app import readings
from voevoda.app.games import OpenGame


def first_readings(text):
    game = OpenGame(play(example("skirmish", language="ru") | {"turns": []}))
    return {
        one.seat: one.readings[0].hand_in
        for one in readings.read_thread(game, text)
        if one.readings
    }


def test_each_post_goes_to_its_author_and_a_later_one_corrects_it():
    assert first_readings(
        "Север 12.01.27 10:15\nВолки атакуют рыцарей\n"
        "Юг 12.01.27 11:00\nЛучники стреляют по всадникам\n"
        "Север 12.01.27 12:30\nПередумал: волки атакуют пехоту"
    ) == {"north": {"wolves": {"attack": ["infantry"]}}, "south": {"bows": {"attack": ["riders"]}}}


def test_a_post_with_no_name_goes_to_the_only_side_that_could_have_written_it():
    assert first_readings("Пикинёры стоят на месте\n\nХорошая погода!") == {"south": {"pikes": {}}}
