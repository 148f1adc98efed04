id: lhy-3
title: Mission 3, At Least It's Quiet Here
game: The Last Hundred Yards
date: December 1944
attacker: German
objective: No undisrupted American combat unit has the church in LOS from two hexes or less.
attacker wins up to: 35
draw up to: 45

special rules:
  - The American 60mm mortar recovers on 5 or less. That does not apply to its extension roll.
  - Hill levels are doubled.
  - The half-hexes on the east and west edges are out of play.

allied:
  name: American
  forces: One platoon, an MG section and a 60mm mortar section, 7 steps.
  set-up: In Sector 4, north of hex row 10.
  casualty limit: 1

axis:
  name: German
  forces: Two platoons, two MG sections and an 8cm mortar section, 14 steps.
  set-up: They enter on the south edge of Sector 4.
  initiative DRM: +2
  casualty limit: 3
  objective points: One for each Improved Position captured.
