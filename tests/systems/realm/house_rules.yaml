# A house that holds all three provinces of the river gets 3 more gold a turn.
river:
  events:
    river:
      name: River tolls
      secret: false
      to: {every: side, holds: [ash, ford, marsh]}
      do: {income: +3}

# Whoever takes a house's home gets half of its gold for that turn, and its vassals go free.
sack:
  events:
    sack:
      name: Sack of the home
      secret: false
      when: loses_home
      do:
        - {to: other, gold: {of: gold, times: 0.5}}
        - {to: {every: side, liege: self}, go_free: true}

# A granary costs 4 gold and two turns, and lets its castle hold out one turn longer.
# Give the trait `build_granary` to the houses that can build one.
granary:
  house_rules:
    abilities:
      build_granary:
        name: Build a granary
        when: ordered
        target: {every: province, ours: true, castle: true, not: {has: granary}}
        cost: {gold: 4}
        after: 2
        do: {status: granary}
      granary: {name: Granary, do: {siege_turns: +1}}

# Plague starts in the port on turn 5, halves its wealth, and each turn may spread to one neighbour.
plague:
  house_rules:
    abilities:
      plague: {name: Plague, do: [{wealth: x0.5}, {status: contagion}]}
      contagion:
        name: Contagion
        when: round_end
        to: {every: province, within: 1, not: {has: plague}, random: 1}
        if: {chance: 50%}
        do: {status: plague}
  events:
    outbreak: {name: Outbreak, when: {round: 5}, to: port, do: {status: plague}}

# Research: steel costs a house 3 gold and a turn, and then makes all its armies stronger by 1.
# Give the trait `study_steel` to the houses that can study it.
research:
  house_rules:
    abilities:
      study_steel: {name: Study steel, when: ordered, cost: {gold: 3}, uses: 1, after: 1, do: {status: steel}}
      steel: {name: Steel, do: {strength: +1}}

# An army in a swamp loses 1 strength at the end of each turn. Give provinces `terrain: swamp`.
swamp:
  house_rules:
    terrain:
      swamp: {abilities: [fever]}
    abilities:
      fever: {name: Swamp fever, when: round_end, do: {damage: 1}}
