id: cassino-6
title: FC6 Maori's Moment
game: ASL
date: 18 February 1944
boards: 12 (doubtful, the layout is lost and no other board is named)
turns: missing (see the turn track on the card)
sets up first: Maori
moves first: German
victory:
  conditions: The Germans win if they end in control of the Hummock (12S1 and T1) or of the Station (12O6 and O7).
  winner: German with 1 VP

special rules:
  - Wet EC, with Soft ground. Treat the stream as shallow (B20.4), and every road as paved.
  - Single-hex buildings have only a ground level. The Station is a Factory of 1½ levels (B23.74), with no Rowhouse bar.
  - Overlay B3 goes on 12V4-V5, and OG5 on 12R7-Q8. Put rubble in 12U2, V2, O4, P3 and Q4, and shellholes in 12R7.
  - The Germans have one 80mm OBA module with Plentiful ammunition. Its Offboard Observer is at level 3 in a west-edge hex (C1.63), secretly recorded once the Maoris have set up.
  - FC 7.3 applies to the Maoris.

allied:
  name: Maori
  counters: British
  ELR: 4
  SAN: 3
  set-up: On board 12, in hexrows A-Y.
  fortifications:
    points: 20
    prices: Foxhole 1, Trench 4, A-T mine factor 3, A-P mine factor 2, Roadblock 9, Wire 6, Fortified Location 5
  balance:
    rule: The Maoris have 30 FPP.
    points: 30

axis:
  name: German
  ELR: 4
  SAN: 5
  set-up: Write a hidden record of the Offboard Observer's hex.
  reinforcements:
    turn 1: The 211th Infantry, on the south or the west edge.
    turn 3 or later: The second group, on the north edge.
  scores:
    Hummock and Station held: 1, at most 2
  balance:
    rule: The AFVs may enter from turn 2.
    German reinforcements: turn 2
