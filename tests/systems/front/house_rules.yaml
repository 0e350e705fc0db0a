# A gas shell leaves a cloud 1 km wide for three turns. Units in it without masks lose 1d10 Strength a turn.
# Give the guns the trait `gas_shell`, and protected units the trait `masks`.
gas:
  house_rules:
    abilities:
      gas_shell: {name: Gas shell, when: ordered, target: place, range: 20, do: {zone: gas, radius: 0.5}, for: 3}
      gas: {name: Gas, when: round_end, if: {not: {has: masks}}, do: {damage: 1d10, kind: poison}}
      masks: {name: Gas masks}

# A field hospital gives back 3 Strength a turn to friends within 2 km that neither moved nor fired.
hospital:
  house_rules:
    abilities:
      hospital:
        name: Field hospital
        when: round_end
        to: {friends_within: 2}
        if: {not: {did: [moves, attacks]}}
        do: {heal: 3}

# Enemies within 5 km of a jammer can't spot for artillery or call for support.
jammer:
  house_rules:
    abilities:
      jammer: {name: Jammer, to: {enemies_within: 5}, do: {cannot: [spot, call]}}

# Tanks more than 15 km from a friendly depot have half their speed and Power.
# A depot is a unit with the trait `depot`.
supply:
  house_rules:
    abilities:
      depot: {name: Depot}
  events:
    no_fuel:
      name: Out of supply
      secret: false
      to: {type: tanks}
      if: {not: {some: {friends_within: 15, has: depot}}}
      do: {move: x0.5, power: x0.5}

# When the city first falls to the north, 1d3 partisan units appear in the woods near it.
# `city` is an objective, and `woods` an area of terrain.
partisans:
  events:
    partisans:
      name: Partisans
      when: {captured: city}
      if: {side: north}
      uses: 1
      do: {summon: {type: infantry, quality: volunteer, strength: 30}, count: 1d3, side: south, at: woods}
