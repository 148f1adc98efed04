id: sunrise-bridge
title: The Sunrise Bridge
boards: 40
terrain: MTO, river
terrain changes:
  - orchards are olive groves
  - 40Q2, 40Q3 have a bridge
  - 40Q1, 40Q4 are Strategic
turns: 1, 2, 3, 4, 5, 6 (2), 7 (4), 8 (6)

victory:
  campaign: At the end the British must hold all Strategic Terrain up to 3 hexes from 40Q1 and 40Q4, with that area
    clear of Good Order German MMC and of German AFV whose MA works.
  initial scenario: The British win on the campaign's conditions. If they fall short, the Axis wins.

scenarios:
  all: weather Clear | EC Dry | DRM 0
  1: Night 14 Jul 1943 | British attack | wind None | moon Half | cloud None | NVR 4
  2: Dawn 14 Jul 1943  | Dual attack    | wind F11.5
  3: AM 14 Jul 1943    | German attack  | wind F11.5
  4: Noon 14 Jul 1943  | German attack  | wind F11.5
  5: PM 14 Jul 1943    | German attack  | wind F11.5
  6: Dusk 14 Jul 1943  | German attack  | wind F11.5

allied:
  name: British
  ELR: 4
  SAN: 2
  CP: 18
  leader DRM: -1
  promotion DRM: -1
  OBA DRM: 0
  CP DRM: 0
  intensity: mid
  entry: the south edge, or the west edge south of the river
  friendly edge: the south edge, and the west edge south of the river
  OB:
    Enter by paradrop on turn 1: 2x I1
  groups:
    #   name                      | contents                         | CP | Scen | CG | notes | remark
    A1: Medium Tank Platoon       | 3x Sherman III(a), Sherman II(a) | 15 | 1 |  2 | leader | Enters by the south edge only.
    I1: Para Infantry Platoon     | 4x 6-4-8, LMG                    |  6 | 2 |  3 | leader, PIAT on a dr of 1-3
                                  | Carries Gammon Bombs.
    I2: Motor Infantry Platoon    | 5x 4-5-8, 2x 3-ton Lorry, LMG    |  8 | 2 |  3 | leader
    I3: Para MG Platoon           | 2x HMG, 2x MMG, 4x 3-3-8         |  5 | 2 |  2
    I4: Para Light Mortar Section | 2x 51mm MTR, 2x 3-3-8            |  3 | 2 |  2
    G1: AT Gun                    | 6-pdr AT, 2-2-8, Jeep            |  4 | 2 |  3
    G2: Mortar                    | 76mm MTR, 2-2-8, Jeep            |  3 | 2 |  2
    O1: NOBA                      | 150mm NOBA (HE)                  | 10 | 1 |  3 | naval
                                  | Record its Shipboard Observer (G14.68) on the east edge.
    M1: Sniper                    | SAN +1                           |  1 | 2 | 12
    M2: Attack Option             | Attack Option                    |  2 | 1 |  5
    M3: Fortifications            | 15 FP                            |  1 | 4 | 24
    S1: Air Support               | '42 FB                           |  6 | 2 |  2 | | E7.2 decides its arrival and bombs.
  fortifications:
    from scenario 2: Foxholes, Trenches, Roadblocks, "?", HIP
  rules:
    Only infantry, SAN and FP at first (SSR I3): in scenario 1, only I, M1 and M3 can be bought
    FP bought now wait for scenario 2 (SSR I3): in scenario 1, FP cannot be spent
    Everything arrives by paradrop (SSR I4):
      - in scenario 1, RGs must enter
      - in scenario 1, entry is by paradrop (E9), one platoon to a Stick
    No tanks before scenario 5 (note y): in scenarios 1-4, A1 cannot be bought
    Tanks come from the south (note y): A1 enters by the south edge
    No NOBA before scenario 4 (note z): in scenarios 1-3, O1 cannot be bought
  campaign balance:
    The British start with 24 CP: start with 24 CP
  initial balance:
    The British start with 24 CP: start with 24 CP

axis:
  name: Axis
  nationalities:
    German:
      ELR: 4
      leader DRM: -1
      promotion DRM: -1
      OBA DRM: 0
    Italian:
      ELR: 2
      leader DRM: -1
      promotion DRM: -1
      OBA DRM: 0
  SAN: 3
  CP: 6
  FP: 30
  CP DRM: 0
  intensity: mid
  entry: the north edge
  friendly edge: the north edge
  set-up area: within 7 hexes of 40N3
  OB:
    Set up no more than 7 hexes from 40N3: I4, Italian 8x 3-4-6, 8-1, 7-0, MMG, 2x LMG, 2x 20/65 AA, 2x 2-2-7
  groups:
    #   name                      | contents                                 | CP | Scen | CG | notes | remark
    A1: Armored Car Section       | 2x PSW 232                               |  6 | 2 |  2
    A2: Medium Tank Platoon       | 2x PzKpfw IIIJ (doubtful, the card names no model of PzIII)
                                                                             |  8 | 2 |  2 | leader
    I1: Para Infantry Platoon     | 4x 5-4-8, LMG                            |  5 | 2 |  5 | leader
    I2: Rifle Platoon             | 5x 4-6-7, LMG                            |  6 | 2 |  3 | leader
    I3: Panzergrenadier Platoon   | 4x 4-6-8, 4x SPW 251/1, LMG              | 10 | 2 |  2 | leader
    I4: Para MG Platoon           | 3x HMG, 2x MMG, 5x 2-3-8 (doubtful, check the three HMG on your card)
                                                                             |  5 | 1 |  2
    I5: Para Light Mortar Section | 2x 50mm MTR, 2x 2-3-8                    |  2 | 2 |  3
    G1: Para AT Section           | 2x 4.2cm lePaK 41, 2x 2-2-8, 2x Kfz 1    |  4 | 1 |  1
    G2: Infantry Gun Battery      | 2x 7.5cm leIG 18, 2x 2-2-8, 2x SdKfz 11  |  6 | 1 |  1
    O1: OBA                       | 105mm OBA (HE, Smoke)                    |  8 | 1 |  3
                                  | observer costs 1, any hexes, later hexes cost 2
                                  | An Offboard Observer is at level 3 on the north edge.
    M1: Sniper                    | SAN +1                                   |  1 | 2 | 12
    M2: Attack Option             | Attack Option                            |  2 | 1 |  5
    M3: Fortifications            | 15 FP                                    |  1 | 4 | 24
    S1: Air Support               | '42 FB                                   |  6 | 2 |  2 |
                                  | E7.2 decides its arrival, its bombs and whether it is a Stuka.
  fortifications: Foxholes, Trenches, Roadblocks, "?", HIP, A-P mines, Wire, Pillboxes
  rules:
    Only infantry, SAN and FP at first (SSR I3): in scenario 1, only I, M1 and M3 can be bought
    FP bought now wait for scenario 2 (SSR I3): in scenario 1, bought FP cannot be spent
    A bonus follows the Initial Scenario (CG DRM): in scenario 2, gain 20 CP
  campaign balance:
    The Axis starts with 12 CP: start with 12 CP
  initial balance:
    The Axis starts with 12 CP: start with 12 CP

reminders:
  step 2.10: 40Q1 and 40Q4 count as Strategic Terrain.
  step 3.18: Counter limits do not apply, so use any stand-in that you agree on.
  terrain:
    - Mediterranean terrain, with Olive Groves (F13.5) for orchards.
    - The card's four-hex overlay puts a two-lane stone bridge in 40Q2-Q3.
  battle:
    - British paras find a Gammon Bomb on a dr of 1-4 (+1 HS or CX, +2 SMC), as often as they like. Each use attacks
      its user on the 1 column with the colored die.
    - A Gammon Bomb is a 16 FP DC (TK 10, 36 FP to Breach, never Set), or an ATMM in CC.
