id: frozen-hell
title: Frozen Hell
boards: 7, 10, 32
terrain: Arctic
terrain changes:
  - rivers are frozen
  - islands do not exist
turns: 1, 2, 3, 4, 5 (1), 6 (3), 7 (5), 8 (6)
no quarter: yes

victory:
  campaign: The Finns win once a scenario ends with every building and pillbox on the river's east side in their hands.
  sudden win: Finnish
  by holding: buildings and pillboxes east of the river
  initial scenario: The Finns win by ending it with 21 buildings, or by amassing double the Russians' CVP or more.
  CVP ratio: Finnish 2
  otherwise: Russian
  counts:
    buildings held: in scenario 1, Finnish wins with 21

weather:
  DRM: +2
  ignore: Mud, Deep Snow, Drifts
  always: Ground Snow, Extreme Winter

scenarios:
  all: EC Snow | DRM 0
  1: 1000 25 Dec 1939 | Finnish attack | weather Fog | wind Mild   | Finnish OB sets up first
  2: 1400 25 Dec 1939 | Dual attack    | weather E3  | wind B25.63
  3: 2400 25 Dec 1939 | Dual attack    | weather E3  | wind B25.63 | night | moon Full
  4: 0400 26 Dec 1939 | Dual attack    | weather E3  | wind B25.63 | night | moon Full
  5: 0915 26 Dec 1939 | Finnish attack | weather E3  | wind B25.63

allied:
  name: Finnish
  ELR: 4
  SAN: 4
  CP: 20
  FP: 20
  leader DRM: 0
  promotion DRM: +1
  OBA DRM: -1
  CP DRM: -1
  intensity: low
  entry: board 32's north, east or south edge, or board 10's south edge
  set-up area: east of the river except 10P-GG, 7P8-GG10
  OB:
    Set up hidden east of the river, outside Kelja: 2x I2, I3, I5, 3x 1-3-5 Pillboxes, 2x 1-5-7 Pillboxes, 6x Trenches
  groups:
    #   name              | contents                 | CP | Scen | CG | notes | remark
    I1: Sissi Platoon     | 3x 8-3-8, LMG, DC        |  7 | 2 |  3 | leader | Commandos (H1.24).
    I2: Rifle Platoon     | 4x 6-4-8, LMG            |  6 | 3 |  8 | leader
    I3: Reserve Platoon   | 4x 5-3-8, LMG            |  5 | 2 |  5 | leader
    I4: Anti-Tank Section | 2x 20L ATR, 2x 2-4-8     |  2 | 1 |  2
    I5: MG Section        | HMG, 2x MMG, 3x 2-4-8    |  5 | 1 |  4
    G1: Field Gun Section | 2x 75 mle 1897, 2x 2-2-8 |  6 | 1 |  2 | free on map | French counters, with no captured-use penalty.
    O1: Medium Artillery  | 75mm ART OBA (HE)        |  4 | 2 |  4 | 2 hexes, barrage
    O2: Heavy Artillery   | 150mm ART OBA (HE)       | 10 | 1 |  3 | 2 hexes, barrage
    M1: Fortifications    | 15 FP                    |  1 | 4 | 15
    M2: Sniper            | SAN +1                   |  1 | 2 | 10
    M3: Attack Option     | Attack Option            |  1 | 1 |  4
  fortifications:
    always: Foxholes, A-P mines, A-T mines at 8 FP, HIP, Wire, Set DC, "?"
    in scenario 1: Trenches
  campaign balance:
    The Finns start with 20 more FP: in scenario 1, gain 20 FP
  initial balance:
    The Finnish SAN is 5: SAN is 5

axis:
  name: Russian
  commissars: yes
  ELR: 3
  SAN: 2
  CP: 12
  FP: 40
  leader DRM: +1
  promotion DRM: -1
  OBA DRM: -1
  CP DRM: 0
  intensity: low
  entry: any land hex of the map's edge on the river's west side
  set-up area: west of the river; 10P-GG, 7P8-GG10
  OB:
    Set up west of the river or in Kelja: 4x I1, I2, I4, I5, 4x Fortified Locations
  groups:
    #   name                     | contents              | CP | Scen | CG | notes
    A1: Tank Platoon             | 3x BT-5 M34           | 10 | 1 |  3 | leader
    I1: Rifle Platoon            | 3x 4-4-7, LMG         |  2 | 3 | 12 | leader
    I2: Conscript Platoon        | 3x 4-2-6, LMG         |  1 | 3 | 12 | leader
    I3: Engineer Platoon         | 3x 4-5-8, LMG         |  7 | 1 |  2 | leader, engineers
    I4: Light Mortar Section     | 2x 50mm MTR, 2x 2-3-7 |  1 | 2 |  4
    I5: MG Platoon               | HMG, 2x MMG, 3x 2-3-7 |  4 | 1 |  3
    G1: Battalion Mortar Section | 2x 82mm MTR, 2x 2-2-8 |  6 | 1 |  2 | free on map
    O1: Regimental Artillery     | 76mm ART OBA (HE)     |  2 | 2 |  8 | 2 hexes, barrage
    M1: Fortifications           | 15 FP                 |  1 | 3 | 15
    M2: Sniper                   | SAN +1                |  2 | 1 |  5
    M3: Attack Option            | Attack Option         |  1 | 1 |  4
  fortifications:
    always: Foxholes, HIP, Wire, Set DC, Fortified Buildings, "?"
    in scenario 1: Trenches, Pillboxes
  campaign balance:
    The Russian leader DRM is 0: leader DRM is 0
  initial balance:
    The Russians start with two more Fortified Locations: add 2x Fortified Locations

reminders:
  step 2.12: The frozen river blocks no line.
  step 3.16: The Finns have Winter Camouflage (E3.712).
  terrain:
    - Water and marsh are frozen, with no islands, and the ice bears tanks.
    - Every building but 10Z6 is wooden. Kelja is the area bounded by 10GG10, 10P10, 7P8 and 7GG10.
  step 3.18, in scenario 1:
    - Finnish purchases that set up on map may be concealed.
    - The Fog reaches level 1, and the breeze is from the north.
  battle:
    - The Finns have Winter Camouflage (E3.712), skis (E4) and MOL (A22.6). Either side may fight Hand-to-Hand.
    - An Original KIA by OBA in a river hex breaks the ice for good. Mark it with shellholes; nothing may enter.
    - A barrage runs along a north-south Hex Grain, and a Creeping one cannot be converted (E12.771).
