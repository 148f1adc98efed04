id: lhy-5
title: Mission 5, Counterattack at Hatten
game: The Last Hundred Yards
date: January 1945
attacker: American
objective: South of the river in Sector 12, no German tank is within two hexes and LOS of D6 and G2.
attacker wins up to: 25
draw up to: 35

special rules:
  - The half-hexes on the east and west edges are out of play.
  - The StuG activates with the German tank platoon.
  - Hill levels are doubled.

allied:
  name: American
  forces: Two tank platoons and an HQ tank, 11 steps.
  set-up: They enter on the south edge of Sector 2.
  initiative DRM: +1
  coordination DRM: +1
  casualty limit: 4

axis:
  name: German
  forces: One tank platoon and a StuG IIIG, 5 steps.
  set-up: Hidden, in Sector 12, each with a bridge hex in LOS.
  casualty limit: 2

doubts:
  - The StuG's rule names the 1st Tank Platoon, but the force has only the 3rd.
