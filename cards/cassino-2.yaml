id: cassino-2
title: FC2 Easy Riders
game: ASL
date: 19 March 1944
playable: Cassino map, hexrows A-S
turns: missing (see the turn track on the card)
sets up first: New Zealand
moves first: German
victory:
  conditions: The Germans win as soon as they have 10 VP. They score the CVP that they win in CC, and 1 for each ground-level stone Location that they control in the New Zealand set-up area.
  winner: German at once with 10 VP

special rules:
  - EC are Moist, and the ground is Flooded. The Gari counts only as deep (B20.43).
  - The Germans can make a Human Wave (A25.23).
  - At set-up New Zealand secretly names two Gari hexes, A and B, that are not adjacent. As the first German MPh opens, a dr of 1-3 picks A and 4-6 picks B. A German FFE:1 of 4 FP HE lands there, cannot be corrected, and then runs its usual course.

allied:
  name: New Zealand
  counters: British
  ELR: 3
  SAN: 4
  set-up: East of the Gari. Write a hidden record for hex A and one for hex B.
  balance: One LMG becomes an MMG.

axis:
  name: German
  ELR: 4
  SAN: 2
  set-up: West of the Gari, but not in Q12.
  balance: One leader may Battle Harden.
  scores:
    CVP won in CC: 1
    stone Locations: 1
