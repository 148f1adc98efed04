id: cassino-7
title: FC7 Another Day on the Rack
game: ASL
date: 19 May 1944 (doubtful, the other town scenarios are in March)
playable: Cassino map, hexrows A-CC, coordinates above 8 (doubtful, the sign may be "8 or more")
turns: missing (see the turn track on the card)
sets up first: German
moves first: New Zealand
victory:
  conditions: New Zealand must end in control of the Continental Hotel, T10.
  hexes: T10
  winner: New Zealand with 1 VP

special rules:
  - EC are Moist, and the ground is Flooded. There is no Bore Sighting.
  - One German squad-equivalent may be HIP, with any SMC and SW. So may the StuG IIIG, if it is in a cellar or dugout (FC 6.5-.51).
  - CG11.1 governs the New Zealand AFVs.
  - The two 8-3-8s are Assault Engineers (H1.22).
  - The Germans may swap any of their Fortified Locations for dugouts.

allied:
  name: New Zealand
  counters: British
  ELR: 3
  SAN: 3
  reinforcements:
    turn 1 or later: A and B Companies, on the east edge.
    turn 2 or later: A Squadron, on the east edge.
  balance:
    rule: The Shermans may enter from turn 1.
    New Zealand reinforcements: turn 1

axis:
  name: German
  ELR: 4
  SAN: 6
  set-up: In coordinates below 19 (doubtful, the sign may be "19 or less")
  balance: Bore Sighting is allowed.
