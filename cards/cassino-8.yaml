id: cassino-8
title: FC8 Rocca Janicula
game: ASL
date: 19 May 1944 (doubtful, the castle was taken on 15 March)
playable: Cassino map, hexrows S-MM
turns: missing (see the turn track on the card)
sets up first: Indian
moves first: German
victory:
  conditions: The side with more VP when play ends wins. Nine hexes score for whoever controls them, and the Germans add 2 if they have more CVP.
  hexes: CC6 1, EE9 1, AA8 2, AA9 2, BB9 2, FF10 3, EE13 4, FF13 4, FF14 4
  winner: most VP

special rules:
  - It is Overcast, and the ground is Flooded.
  - The Germans can Scale (B23.424). No more than 6 of their MMC start on the Valley Floor, where any in concealment terrain may start concealed.
  - The Indians have one 76mm OBA module with Scarce ammunition, and an Offboard Observer at level 5 on the north edge (CG10). Its friendly edge is the east.
  - After the Germans set up, make a dr for each Allied squad. It starts CX on 1-3, and TI on 4-6.
  - The 4-5-8s that start on the map are Indian (FC 7.3).
  - A second group enters from turn 3, on a north or east Valley Floor edge hex. The printed card says whose it is.

allied:
  name: Indian
  counters: British
  ELR: 3
  SAN: 5
  set-up: On the Massif, in hexrows Z-II, coordinates above 5 (doubtful, scanned as Z-I1, and the sign may be "5 or more")
  balance: Two MMC Battle Harden.

axis:
  name: German
  ELR: 4
  SAN: 3
  set-up: On or south of the line GG0, GG5, Z5, Y5, Y11, AA12, AA17, R22.
  reinforcements:
    turn 3 or later: The Pioneers, on a Massif edge hex of level 3 or more.
  VP for more CVP: 2
  balance:
    rule: The reinforcements may enter from turn 2.
    German reinforcements: turn 2
