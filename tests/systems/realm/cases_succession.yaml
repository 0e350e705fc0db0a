# The successor takes over before payment, so the army obeys the order that names him.
case: a-successor-takes-over
rules: realm
provinces:
  ash: {population: 4, wealth: 4, neighbours: [birch]}
  birch: {population: 4, wealth: 4}
sides:
  red: {home: ash, characters: {ann: {}, art: {}}, armies: {red1: {strength: 3, commander: ann}}}
  blue: {home: birch}
house_rules: {succession_turns: 2}
turns:
  - gm: [{dead: ann}]
  - orders: {red: {red1: {commander: art, move: birch}}}
expect:
  state.armies.red1.commander: art
  state.armies.red1.at: birch
