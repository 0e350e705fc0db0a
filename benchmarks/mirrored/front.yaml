# Four units a side, reflected east to west, with two objectives on the middle line.
rules: front
title: Mirrored columns
max_turns: 12
terrain:
  village: {kind: light_urban, at: [0, 2.5], radius: 1}
objectives:
  town: {at: [0, 2.5]}
  bridge: {at: [0, -2.5]}
sides:
  west:
    reserves: 10
    units:
      w_rifles: {type: infantry, strength: 60, at: [-4, 2]}
      w_riders: {type: cavalry, strength: 50, at: [-6, -2]}
      w_tanks: {type: tanks, strength: 30, at: [-6, 0]}
      w_guns: {type: artillery, strength: 20, at: [-9, 0]}
    officers:
      w_colonel: {unit: w_rifles, command: 60, tactics: 60}
  east:
    reserves: 10
    units:
      e_rifles: {type: infantry, strength: 60, at: [4, 2]}
      e_riders: {type: cavalry, strength: 50, at: [6, -2]}
      e_tanks: {type: tanks, strength: 30, at: [6, 0]}
      e_guns: {type: artillery, strength: 20, at: [9, 0]}
    officers:
      e_colonel: {unit: e_rifles, command: 60, tactics: 60}
