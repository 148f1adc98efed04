id: cassino-9
title: FC9 Red Rapido
game: ASL
boards: 9, 40, 43 (doubtful, the layout is lost and these are the boards that the card names)
turns: missing (see the turn track on the card)
sets up first: German
moves first: German
victory:
  conditions: The Americans need 18 VP. Each Good Order unit west of the Rapido scores its Exit VP, doubled on a whole hex of board 9. CVP do not count.
  winner: American with 18 VP

special rules:
  - EC are Wet. The water is Frigid (B20.7), except for the engineers, and Flooded but Fordable (B21.4). The river runs south with a heavy current, and the stream is deep for movement only.
  - The Germans have Level C Booby Traps, and may Fortify two Locations. East of the river, each hex with no road or building is a 2 FP A-P minefield.
  - The American 3-3-7s are engineers, and so is the 9-1 east of the river. They have five footbridges of 5 PP each.
  - An engineer lays a footbridge next to land or to another, as if Clearing. Only a DR of 12 fails, which loses it and sets off a Booby Trap. Once laid it falls to an HE result of 2MC or better, or to any other KIA.
  - Woods are brush, and the elevated road on board 40 is a dirt road at ground level. Shellholes go in 9DD3-EE4. Overlays B5, OG1 and OG5 go on board 43, as the card shows.
  - The Americans have Low Ammunition (A19.131). The Armored Cupola's MA is a CMG.

allied:
  name: American
  ELR: 3
  SAN: 2
  set-up: The battalion is west of the river, in coordinates above 6, and MMC outside buildings may be entrenched. The engineers are east of it (doubtful, the sign may be "6 or more")
  scores:
    Exit VP on board 9: 2
    other Exit VP, west bank: 1
  balance:
    rule: The German reinforcements enter from turn 3.
    German reinforcements: turn 3

axis:
  name: German
  ELR: 4
  SAN: 4
  set-up: On board 9, or on board 43 in coordinates below 3 (doubtful, the sign may be "3 or less")
  reinforcements:
    turn 2: On the north or the south edge, west of the river.
  balance:
    rule: The game is one turn longer.
    turns: +1
