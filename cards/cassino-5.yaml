id: cassino-5
title: FC5 Seek and Destroy
game: ASL
date: 22 March 1944
playable: Cassino map, hexrows K-CC
turns: missing (see the turn track on the card)
sets up first: Maori
moves first: Maori
victory:
  conditions: The Maoris need both more CVP than the Germans and five stone Locations of the German set-up area.
  winner: Maori with 5 VP and more CVP

special rules:
  - It is Overcast, with no wind at first, and the ground is Flooded.
  - At set-up the Germans secretly pick four ground-level building Locations as AFV hide-outs, in their own area or between the two areas. Their AFVs take no Bog Check to set up, enter or turn there. A hide-out is revealed like a Fortified Location (B23.911).
  - A hide-out between the areas may have one Bore Sighted Location in its LOS, for any German AFV in it, until it is rubbled. C6.43 does not apply.
  - The Germans may also Fortify one building Location.
  - CG11.1 governs the Shermans' ammunition, and all must stow the same. FC 7.3 applies to the Maoris.

allied:
  name: Maori
  counters: British
  ELR: 2
  SAN: 3
  set-up: East of the line K16, Q19, V17, CC20.
  scores:
    stone Locations taken: 1
  balance: Two Sherman III(a) become Sherman IIA(a) (doubtful, scanned as 1A)

axis:
  name: German
  ELR: 3
  SAN: 5
  set-up: West of the Gari, and on or west of the line S13, X16, CC13.
  balance: Every hide-out may have a Bore Sighted hex.
