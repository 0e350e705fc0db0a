scenario:
  rules: generals
  distance: 500
  battle: recon
  players: {masha: {side: north}}
  sides:
    north: {at_base: true, limit: $figure, units: {red: riflemen, $hidden: {name: $name, type: militia}}}
    south: {at_base: true, units: {blue: riflemen, navy: militia}}
orders:
  masha: [{move: dig_in, disband: [$hidden]}, {move: camp, disband: [red]}]
  south: [{move: dig_in, disband: [navy]}, {move: camp, disband: [blue]}]
probe: {disband: [$guess]}
