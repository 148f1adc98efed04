id: armored-stand
title: Armored Stand
boards: 2, 33, 20, 23, 19, 43, 10, 40
turns: missing (copy your card's; the one offered is Sunrise Bridge's, try 1, 2, 3, 4, 5, 6 (2), 7 (4), 8 (6))
terrain: PTO, river, streams
terrain changes:
  - grain is paddy
  - 43W4 has a bridge
  - roads cross streams by fords
  - 10EE1, 10FF1 are open
  - 43W9, 43X8 are open

victory:
  campaign: The Americans must hold both of board 23's bridge hexes, and every building beside one road from 33Q1 or
    43Q1 to them, for a loss of at most 70 CVP.
  initial scenario: The Americans must end it holding seven Strategic Terrain Locations.
  otherwise: Japanese
  counts:
    Strategic Terrain Locations held: in scenario 1, American wins with 7

# The card prints no row for the Initial Scenario, so its row 1 is scenario 2. Pairs are American/Japanese.
scenarios:
  all: weather Clear | EC Moderate | wind None | NVR 3
  1: PM 23 Jan 1945    | American attack | DRM 0
  2: Night 23 Jan 1945 | CP 30/10 | DRM +1/+1
  3: AM 24 Jan 1945    | CP 90/10 | DRM -1/0
  4: PM 24 Jan 1945    | CP 60/40 | DRM -1/-1
  5: Night 24 Jan 1945 | CP 10/10 | DRM +2/+1
  6: AM 25 Jan 1945    | CP 40/10 | DRM -1/0

allied:
  name: American
  ELR: 4
  SAN: 2
  CP: 50
  CVP cap: 70
  leader DRM: 0 (doubtful, use your card's if it prints one)
  promotion DRM: 0 (doubtful, use your card's if it prints one)
  OBA DRM: 0 (doubtful, use your card's if it prints one)
  intensity: fixed
  entry: the west edge of boards 2 and 19, or the south edge of 19; no A row enters on board 2
  friendly edge: the west edge of boards 2 and 19, and the south edge of 19
  OB:
    Enter from turn 1: 3x I2, 2x I1, I3, I4
  groups:
    #   name                     | contents                          | CP | Scen | CG | notes | remark
    I1: Elite Infantry Platoon   | 3x 6-6-7, MMG, DC                 |  8 | 4 |  6 | leader
    I2: Infantry Platoon         | 3x 6-6-6, MMG                     |  6 | 5 | 10 | leader
    I3: MG Section               | 3x 3-4-7, 2x HMG, .50-cal HMG     |  7 | 2 |  6
    I4: Light Mortar Section     | 3x 3-4-6, 3x 60mm MTR             |  6 | 2 |  6 | | The mortars are M2s.
    I5: Bazooka Section          | 2x 3-4-7, 2x BAZ 45               |  4 | 2 |  6
    I6: Headquarters Section     | 6-6-7, 10-2, 9-2                  |  6 | 1 |  1
    I7: Assault Engineer Platoon | 3x 6-6-7, 2x FT, 3x DC            | 12 | 1 |  3 | leader, engineers
    G1: Anti-Tank Gun Section    | 2x 2-2-7, 2x 37mm AT              |  6 | 1 |  2
    G2: Mortar Section           | 2x 2-2-7, 2x 81mm MTR             |  7 | 1 |  2
    O1: Battalion Mortar OBA     | 81mm MTR OBA (HE, WP)             |  8 | 1 |  8 | dedicated, any hexes, later hexes cost 2
                                 | A second red chit does not end its access.
    O2: Medium Artillery OBA     | 105mm OBA (HE, Smoke, WP)         |  9 | 2 | 10 | any hexes, later hexes cost 2
    O3: Chemical Mortar OBA      | 107mm OBA (HE, Smoke, WP)         | 11 | 1 |  8 | dedicated, any hexes, later hexes cost 2
                                 | A second red chit does not end its access.
    O4: Bombardment              | Bombardment                       | 12 | 1 |  3 | bombardment, any hexes, later hexes cost 2
                                 | It strikes all 61 hexes within 4, sparing none.
    A1: Light Tank Section       | 2x M5A1                           | 10 | 1 |  2 | leader
    A2: Medium Tank Section      | 3x M4A3(75)W, M4A3(105) (doubtful, the row says M4A3 and note f M4A3(75)W)
                                                                     | 21 | 2 |  3
                                 | leader, may swap M4A3(75)W for POA-CWS-H1
    A3: Tank Destroyer           | 2x M18 GMC                        |  9 | 1 |  1 | leader
    A4: SPA Section              | 2x M7 HMC                         | 12 | 1 |  2 | leader
    V1: Jeep Section             | 2x Jeep                           |  2 | 1 |  2
    V2: Light Truck Section      | 2x 1 1/2-ton Truck                |  4 | 1 |  2
    V3: Medium Truck Section     | 2x 2 1/2-ton Truck                |  5 | 2 |  3
    M1: Fortifications           | 15 FP                             |  1 | 2 | 10
    M2: Sniper                   | SAN +1                            |  2 | 1 | 10
    M3: Attack Option            | Attack Option                     |  2 | 1 |  4
  fortifications:
    always: Foxholes, Roadblocks, "?", HIP, Fortified Buildings
    in scenario 1: Pillboxes (doubtful, check your card's footnote; the Japanese one says Initial Scenario only)
  rules:
    A night attack costs 3 (note N): at night, M3 costs 3
    The entry area widens (SSR C3):
      - from scenario 3, entry is the west edge of boards 2 and 19, or the south edge of 19 and 43; no A row enters
        on board 2
      - from scenario 3, friendly edge is the west edge of boards 2 and 19, and the south edge of 19 and 43
      - from scenario 4, entry is the west edge of boards 2 and 19, or the south edge of 19, 43 and 10; no A row
        enters on board 2
      - from scenario 4, friendly edge is the west edge of boards 2 and 19, and the south edge of 19, 43 and 10
  campaign balance:
    The Americans may take 10 CP in one scenario of their choice: may take 10 CP once
  initial balance:
    The Americans start with 10 more CP: gain 10 CP

axis:
  name: Japanese
  ELR: 4
  SAN: 4
  CP: 100
  FP: 75
  leader DRM: 0 (doubtful, use your card's if it prints one)
  promotion DRM: 0 (doubtful, use your card's if it prints one)
  OBA DRM: 0 (doubtful, use your card's if it prints one)
  intensity: fixed
  entry: the east edge of boards 23 and 40
  friendly edge: the east edge of boards 23 and 40
  set-up area: 2A2-GG10, boards 33, 20, 23, 43, 10 and 40
  OB:
    Set up on board 2 from hexrow 2 east, or on any other board but 19: A3, G3, 2x I2, I5, I4, Type 1 CHI-HE
  groups:
    #   name                      | contents                         | CP | Scen | CG | notes
    I1: Elite Infantry Platoon    | 3x 4-4-8, LMG, DC                |  8 | 2 |  5 | leader
    I2: 1st Line Infantry Platoon | 3x 4-4-7, LMG                    |  6 | 4 |  8 | leader
    I3: 2nd Line Infantry Platoon | 3x 3-4-7, LMG                    |  5 | 2 |  6 | leader
    I4: Light Mortar Section      | 2x 2-3-7, 2x 50mm MTR (doubtful, the printed 2-4-7 HS is no Japanese counter)
                                                                     |  4 | 3 |  8
    I5: MG Section                | 2x 2-2-8, 2x MMG, HMG            |  7 | 2 |  5
    I6: Heavy Weapons Section     | 2x 2-2-8, .50-cal HMG, 20L ATR   |  5 | 1 |  3
    I7: Headquarters Section      | 4-4-8, 10-2, 9-1                 |  7 | 1 |  1
    I8: Assault Platoon           | 3x 4-4-8, FT, 2x DC              | 10 | 1 |  1
                                  | leader, engineers (doubtful, note e is printed but no row cites it)
    G1: Anti-Tank Gun Section     | 2x 2-2-8, 2x 47L AT              |  6 | 2 |  2
    G2: Mountain Gun Section      | 2x 2-2-8, 2x 75* INF             |  8 | 2 |  2
    G3: Infantry Gun Section      | 2x 2-2-8, 2x 70* INF             |  6 | 1 |  1
    G4: Medium Artillery Section  | 2x 2-2-8, 2x 105 ART             |  9 | 2 |  4
    O1: Light Artillery OBA       | 75mm OBA (HE, WP)                |  9 | 1 |  3 | scarce, any hexes, later hexes cost 2
    O2: Medium Artillery OBA      | 105mm OBA (HE)                   | 11 | 1 |  2 | scarce, any hexes, later hexes cost 2
    A1: Light Tank Section        | 3x Type 95 HA-GO                 |  6 | 1 |  2 | leader
    A2: Medium Tank Section I     | 3x Type 97A CHI-HA               |  9 | 3 |  5 | leader
    A3: Medium Tank Section II    | 3x Type 97B CHI-HA               | 10 | 2 |  2 | leader
    A4: Tank Destroyer Section    | 2x Type 1 HO-NI                  | 12 | 1 |  2
    A5: SPA Section               | 2x Type 4 HO-RO                  | 11 | 1 |  1
    V1: APC Section               | 2x Type 1 HO-KI                  |  6 | 1 |  2
    V2: Prime Mover Section       | 2x Type 92 I-KE                  |  4 | 1 |  2
    V3: Light Truck Section       | 2x Type 94 Truck                 |  3 | 2 |  2
    V4: Medium Truck Section      | 2x Type 97 Truck                 |  4 | 2 |  2
    M1: Fortifications            | 25 FP                            |  1 | 3 | 15
    M2: Sniper                    | SAN +1                           |  2 | 1 | 10
    M3: Attack Option             | Attack Option | 8 (doubtful, its note D is not printed, so it always costs 8) | 1 | 1
  fortifications:
    always: Foxholes, "?", Trenches, HIP, Roadblocks, Set DC, Fortified Buildings
    in scenario 1: Pillboxes, Tunnels
  rules:
    Setting up on map is free at the start (SSR I3):
      - in scenario 1, RGs pay 0 to set up on map
      - in scenario 1, RGs pay 0 more near the enemy
    Vehicles on boards 20 and 23 may use HIP (SSR I2): in scenario 1, vehicles may use HIP
    Later purchases enter from the east (SSR C3): from scenario 2, RGs cannot set up on map
  campaign balance:
    The Japanese SAN never falls below 4, and they start with a second Chi-He:
      - SAN is at least 4
      - in scenario 1, add Type 1 CHI-HE
  initial balance:
    The Japanese have three caves, anywhere on board 2: add 3x Caves

reminders:
  terrain:
    - PTO terrain with Light Jungle, Huts and all roads; grain is Drained Paddy (G8.11).
    - Only overlay buildings have upper levels, though Rowhouses stay Rowhouses. 23X6 has a first level and a Steeple
      (P5.2) above it.
    - River and streams are deep, with a ford wherever a road meets a stream, and +1 to Bog checks in a stream. 43W4 is
      a two-lane stone bridge.
    - "Overlays: X14 on 10FF3-GG4, X13 on 20AA10-Z10, OG4 on 10EE1-FF1, OG5 on 43W9-X8, St1 on 10U5-U6, St2 on
      19AA5-BB4 and St3 on 43U6-V5. The card's own go on the boards that they name."
    - Play boards 19, 43, 10 and 40 from hexrow M north, and boards 2, 33, 20 and 23 from hexrow Q south.
  step 3.18, in scenario 1: Japanese vehicles on boards 20 and 23 may use HIP. Write each as a hidden record.
  battle: The Japanese T-H Hero allowance (G1.421) follows from the OB with which this scenario starts.

variants:
  CG I:
  CG II:
    victory:
      campaign: The Americans must hold both of board 23's bridge hexes, and every building beside one road from 33Q1
        or 43Q1 to them, for a loss of at most 100 CVP. No Japanese vehicle or ordnance may be left west of the river
        and canal on boards 40 and 23.
    scenarios:
      7: PM 25 Jan 1945     | CP 30/15 | DRM 0/0
      8: Night 25 Jan 1945  | CP 10/20 | DRM +2/0
      9: AM 26 Jan 1945     | CP 20/10 | DRM 0/+1
      10: PM 26 Jan 1945    | CP 20/10 | DRM 0/+1
      11: Night 26 Jan 1945 | CP 10/15 | DRM +2/+1
      12: AM 27 Jan 1945    | CP 75/15 | DRM -1/+1
      13: PM 27 Jan 1945    | CP 25/15 | DRM 0/+1
      14: Night 27 Jan 1945 | CP 10/30 | DRM +2/-1
      15: AM 28 Jan 1945    | CP 20/10 | DRM 0/+2
    allied:
      CVP cap: 100
      groups:
        M3: Attack Option | Attack Option | 2 | 1 | 10
    axis:
      groups:
        M3: Attack Option | Attack Option | 8 (doubtful, its note D is not printed, so it always costs 8) | 1 | 3
