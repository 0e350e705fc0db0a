# Give a ship `traits: [cloak]` or `traits: [sensors]`.
cloaked_ships:
  house_rules:
    abilities:
      cloak:
        name: Cloak
        if: {not: {some: {enemy: true, has: sensors}}}
        do: {recon_modifier: +3}
      sensors: {name: Sensors}

# `commander: {name: Zakhar, traits: [night_fighter]}`
night_fighter:
  house_rules:
    abilities:
      night_fighter:
        name: Night fighter
        do:
          - {modifier: +2, if: night}
          - {modifier: -1, if: {not: night}}

# It binds every side that has a unit with the feature `fanatic`.
fanatics:
  house_rules:
    features:
      fanatic: {abilities: [no_quarter]}
    abilities:
      no_quarter:
        name: No quarter
        do:
          - {cannot: [parley, retreat]}
          - {modifier: {of: casualties, per: 25}}

# A lone ship is written off once its side has 50% casualties.
lost_flagship:
  house_rules:
    templates:
      flagship: {traits: [flag]}
    abilities:
      flag: {name: The flagship is lost, when: [dies, written_off], do: confuse, uses: 1}

read_like_a_book:
  events:
    predictable:
      name: Read like a book
      to: {every: side, streak: {at_least: 3}}
      do: {modifier: -2}
      secret: false

new_strategy:
  house_rules:
    strategies:
      fire_ships:
        kind: attack
        modifier: -1
        do:
          - {damage: 1d6, kind: fire}
          - {modifier: -1, for: 1}
