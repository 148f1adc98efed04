id: cassino-10
title: FC10 Operation Dickens
game: ASL
date: 15 March 1944
playable: Cassino map, inside the line N22, O21, U11, LL11, GG11, HH11, HH22 (doubtful, the scan of the line is damaged)
turns: missing (see the turn track on the card)
sets up first: German
moves first: New Zealand
victory: New Zealand wins if, when play ends, no Good Order German squad is on the Valley Floor south of hexrow BB.

special rules:
  - EC are Moist, and the ground is Saturated. There is no Bore Sighting.
  - Once New Zealand has set up, each German unit secretly rolls Heat of Battle, without the Elite DRM. Berserk means Casualty Reduction, and with a coloured 5 or 6 its SW go too. An Original 12 eliminates it and its SW.
  - German crews take a NMC instead, and stay HIP if they pass. A tank outside a dugout or cellar takes a 2MC Bombardment DR (C1.821).
  - Nothing may be dug in or built, and no cupola placed, in a shellhole, crater, rubble or debris hex. No Passage may lead to one.
  - Each New Zealand platoon but the Essex enters by CG21.
  - New Zealand has a 150mm Creeping Barrage (E12.7) with Plentiful ammunition. It moves south or west, and cannot be converted.
  - CG11.1 governs the Shermans.

allied:
  name: New Zealand
  counters: British
  ELR: 4
  SAN: 2
  reinforcements:
    turn 1 or later: The five platoons, between N22 and II22 (doubtful, the turn and the last hex are damaged)
  balance: Each platoon's entry dr has a -1 drm.

axis:
  name: German
  ELR: 4
  SAN: 4
  set-up: More than two hexes from the New Zealand entry hexes (doubtful, the sign may be "two or more")
  balance: Each unit's roll before play has a -1 DRM.
