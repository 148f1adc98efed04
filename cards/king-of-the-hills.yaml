id: king-of-the-hills
title: King of the Hills
game: Squad Leader
date: October 1942
boards: 18 (doubtful, the layout is lost and no other board is named)
turns: missing (see the turn track on the card)
sets up first: Russian
moves first: German
side bid: yes
victory:
  conditions: When play ends the Germans need unbroken infantry in three of V3, W4, X5, Y7 and Z7. A vehicle's crew counts only on foot.
  hexes: V3, W4, X5, Y7, Z7
  winner: German with 3 VP

special rules:
  - Brush is woods, the wheat is standing, and there are no roads. The bridge in R5 neither shelters nor blocks. A light breeze halves smoke drm, rounded up (WG200.1).
  - A roadblock may go on any hexside (WG200.2).
  - German 5-4-8s are assault engineers, with no limit on smoke (WG200.3).
  - The Russian 9-0 Commissar outranks every leader, checks morale first and adds 1 to the morale of his stack. Those that he rallies ignore DM, and die if they fail (WG200.4).
  - The Russian 4-5-8s are Guards (WG200.5).

allied:
  name: Russian
  set-up: In hexrows N-GG.
  reinforcements:
    turn 4: The Guards, on the west edge.
    turn 5: The armor, on the west edge.
  fortifications:
    points: 8
    called: points
    prices: Entrenchment 1, Roadblock 1, Wire 1, 1+3+5 bunker 2, 1+5+7 bunker 3
    enemy gets: an entrenchment for each 2 points spent

axis:
  name: German
  set-up: In hexrows A-M, two hexes or more from every Russian unit.
