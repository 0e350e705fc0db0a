"""Small battles, and what the command line says of them."""

import json

TWO_UNITS = """
rules: skirmish
language: en
sides:
  north:
    units:
      reds: {name: Reds, attack: 3, defence: 2, hp: 90, mobility: 2, morale: 40,
             at: [2, 2], facing: s}
      shade: {name: Shade, class: assassin, at: [9, 9], facing: n}
  south:
    units:
      blues: {name: Blues, attack: 3, defence: 2, hp: 90, mobility: 2, morale: 40,
             at: [2, 3], facing: n}
"""


def shown(run, viewer="gm", game="game"):
    return json.loads(run(f"show {game} --format json --as {viewer}").out)


def play(run, north="Reds: attack Blues", flags=""):
    run("order game north -", stdin=north)
    return run(f"turn game {flags}")


def faces(report, turn):
    return [(roll["name"], roll["faces"]) for roll in report["rolls"] if roll["turn"] == turn]
