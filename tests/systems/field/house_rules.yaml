# Give a unit an ability with `traits: [banner]`, or a whole type with `unit_types`.

banner:
  house_rules:
    abilities:
      banner: {name: Banner, to: [self, {friends_within: 2}], do: {morale: +1}}

parting_shot:
  house_rules:
    abilities:
      parting_shot: {name: Parting shot, do: {move_after_shot: +1}}
    unit_types:
      horse_archers: {traits: [parting_shot]}

rain:
  house_rules:
    weapons:
      musket: {range: 4}
  events:
    rain:
      name: Rain
      if: {round: 4-7}
      do:
        - {range: x0.5, to: {weapon: [bow, longbow]}}
        - {cannot: shoot, to: {weapon: musket}}

foresters:
  house_rules:
    abilities:
      forester: {name: Forester, if: {in: woods}, do: unseen}

stampede:
  house_rules:
    abilities:
      stampede:
        name: Stampede
        when: fails_morale
        do:
          - {push: 3, direction: random, trample: 1}
          - {cannot: retreat, for: 0}
    unit_types:
      war_elephants: {traits: [stampede]}

cannon:
  house_rules:
    abilities:
      blast:
        name: Blast
        when: hits
        if: {with: cannon}
        to: {within: 1, around: other}
        do: {damage: {of: harm, times: 0.5}}
    weapons:
      cannon: {range: 7, siege: true, on_the_move: false, abilities: [blast]}
