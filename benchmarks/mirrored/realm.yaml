# Two great lords at war, on a map that is the same from either end.
rules: realm
title: Mirrored houses
last_turn: 6
provinces:
  w_keep: {population: 7, wealth: 4, castle: true, neighbours: [w_hills, w_fields]}
  w_hills: {owner: west, wealth: 2, neighbours: [w_fields, w_ford, e_hills]}
  w_fields: {owner: west, wealth: 3, neighbours: [w_ford]}
  w_ford: {owner: west, wealth: 1, neighbours: [e_ford]}
  e_keep: {population: 7, wealth: 4, castle: true, neighbours: [e_hills, e_fields]}
  e_hills: {owner: east, wealth: 2, neighbours: [e_fields, e_ford]}
  e_fields: {owner: east, wealth: 3, neighbours: [e_ford]}
  e_ford: {owner: east, wealth: 1}
sides:
  west: {rank: great_lord, home: w_keep, armies: {west1: {strength: 4}, west2: {strength: 3}}}
  east: {rank: great_lord, home: e_keep, armies: {east1: {strength: 4}, east2: {strength: 3}}}
wars: [[west, east]]
