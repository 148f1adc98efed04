id: cassino-1
title: FC1 Turreted House
game: ASL
date: 19 March 1944
playable: Cassino map, hexrows W-DD, coordinates above 10 (doubtful, the sign may be "10 or more")
turns: missing (see the turn track on the card)
sets up first: German
moves first: New Zealand
victory: New Zealand wins the moment that the Armored Cupola is destroyed or Disabled. If it is UK when play ends, roll on until it recovers or dies (C7.42).

special rules:
  - EC are Moist, and the ground is Saturated (FC 1.12).
  - The cupola may be in any building but a Siege Tower. It cannot start concealed or HIP.
  - German fortifications come from the campaign's price chart (8.621), with only its notes D, H and 1 to 4, and no more than one Wire.

allied:
  name: New Zealand
  counters: British
  ELR: 3
  SAN: 2
  set-up: B Company, with a Sherman (doubtful, its set-up area is cut off, so see the card)
  balance: The Sherman III becomes a Sherman IIA(a) (doubtful, scanned as ITA)

axis:
  name: German
  ELR: 3 (doubtful, the force's own heading says 4)
  SAN: 5
  set-up: Within two hexes of BB14 (doubtful, the sign may be "less than")
  balance: The 8-1 becomes a 9-1.
  fortifications:
    points: missing (see the German force on the card, or leave 0 to buy on paper, try 0)
    prices: missing (see chart 8.621 and list them like Trench 4, or leave none to buy on paper, try none)
    at most: Wire 1
