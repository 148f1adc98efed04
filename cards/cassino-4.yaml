id: cassino-4
title: FC4 Cactus Trap
game: ASL
date: 18 February 1944
boards: 25
playable: Hexrows A-P.
turns: missing (see the turn track on the card)
sets up first: German
moves first: Gurkha
victory:
  conditions: The Gurkhas need enough level 4 hexes under their control when play ends.
  winner: Gurkha with 6 VP (doubtful, scanned as "more than 6" where such signs usually mean "or more")

special rules:
  - It is night (E1), with base NVR 4, a half moon and scattered cloud. EC are Moist, with no wind at first. The Gurkhas cannot Cloak.
  - Of the desert rules, only hammada applies. Brush and orchards are Cactus Patches (F13.4).
  - To leave a Cactus Patch in the MPh, RtPh or APh, each infantry unit needs a NTC. One that fails stays, counts as using Hazardous Movement, and is TI if in Good Order.
  - Each Booby Trap that goes off leaves a Gunflash (E1.8).
  - Every Allied unit is a Gurkha (A25.43). German 5-4-8s and 2-3-8s are Stealthy.

allied:
  name: Gurkha
  counters: British
  ELR: 5
  SAN: 1
  reinforcements:
    turn 1: The 1/2 Gurkhas, on the north edge.
  scores:
    level 4 hexes: 1
  balance:
    rule: The game is one turn longer.
    turns: +1

axis:
  name: German
  ELR: 3
  SAN: 4
  set-up: Anywhere but the half-hexes of the north edge. Take one of the card's two fortification groups, with Booby Traps at Level A or C, and write it as a hidden record.
  balance:
    rule: The game is one turn shorter.
    turns: -1
