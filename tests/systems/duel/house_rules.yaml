# Each is a part of a scenario. A comment says what a fighter's sheet needs.

poisoned_blade:  # weapon: {base: dagger, abilities: [venom]}
  house_rules:
    abilities:
      venom:
        name: Poisoned blade
        when: wounds
        uses: 1
        to: other
        do: {status: poisoned, for: 5, if: {fails: health}}
      poisoned: {name: Poison, when: round_end, do: {pain: +1}}

werewolf:  # traits: [werewolf]; and for his foe, weapon: {base: arming_sword, abilities: [silvered]}
  house_rules:
    abilities:
      werewolf: {name: Werewolf, when: hurt, if: {not: {with: silver}}, do: {harm: -2}}
      silvered: {name: Silver, do: {deals: silver}}

sand_in_the_eyes:
  house_rules:
    manoeuvres:
      sand: {kind: attack, tn: 6, reach: 4, limit: 1, if: {not: {covered: face}}, do: {dice: -3}}

backstab:
  events:
    backstab:
      name: A knife in the back
      secret: false
      when: hits
      if: {with: knife, other: {any: [unaware, prone]}}
      do: {harm: +1}

quicksilver_draught:  # traits: [quicksilver]
  house_rules:
    abilities:
      quicksilver: {name: Quicksilver, when: ordered, uses: 1, cost: {health: 1}, do: {pool: +2}, for: 4}

ice:
  events:
    ice: {name: Ice, secret: false, when: rolls, if: {with: [attack, void], successes: 0}, do: fall}
