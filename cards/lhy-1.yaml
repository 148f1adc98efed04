id: lhy-1
title: Mission 1, On Their Own
game: The Last Hundred Yards
date: December 1944
attacker: German
objective: The Germans control the church in E4 and five wooden building hexes.
attacker wins up to: 35
draw up to: 45

special rules:
  - The half-hexes on the east and west edges are out of play.
  - The Germans are not concealed as they enter.

allied:
  name: American
  forces: One platoon and an MG section, 7 steps.
  set-up: Hidden, north of hex row 11.
  casualty limit: 2

axis:
  name: German
  forces: Two platoons and an MG section, 13 steps.
  set-up: They enter on the south edge.
  initiative DRM: +2
  casualty limit: 4
