id: cassino-3
title: FC3 Troglodytes
game: ASL
date: 15 March 1944
playable: Cassino map, hexrows BB-MM
turns: missing (see the turn track on the card)
sets up first: German
moves first: New Zealand
victory:
  conditions: New Zealand wins as soon as it controls every Location of the castle.
  hexes: EE13, FF13, FF14
  winner: New Zealand at once with 3 VP

special rules:
  - EC are Moist, with no wind at first. The ground is Saturated (FC 1.12).
  - New Zealand units can Scale (B23.424).
  - The German ELR drops by one, at once, for each squad-equivalent eliminated.

allied:
  name: New Zealand
  counters: British
  ELR: 3
  SAN: 2
  set-up: At level 0, sunken roads included, from hexrow JJ northwards.
  balance:
    rule: The game is one player turn longer.
    turns: +0.5

axis:
  name: German
  ELR: 4
  SAN: 4
  set-up: From hexrow HH southwards.
  balance: The leader may Battle Harden to a 9-2.
