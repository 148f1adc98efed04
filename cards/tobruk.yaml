# Only the back of this card was to hand. Whatever its front gives is asked for when a campaign starts.
id: tobruk
title: Tobruk, Easter 1941
terrain: MTO
turns: missing (see the card's front)

victory:
  campaign: missing (see the card's front)
  initial scenario: missing (see the card's front, try none)

scenarios:
  all: EC Very Dry | wind F11.5 | DRM 0
  1: 2300 13 Apr 1941 | German attack     | weather Night | night | moon Half
  2: 0230 14 Apr 1941 | German attack     | weather Night | night | moon Half
  3: 0445 14 Apr 1941 | German attack     | weather Night | night | moon Half
  4: 0545 14 Apr 1941 | Dual attack       | weather Dawn
  5: 0700 14 Apr 1941 | Australian attack | weather F11.2
  6: 0730 14 Apr 1941 | Australian attack | weather F11.2

allied:
  name: Australian
  counters: British
  ELR: missing (see the card's front)
  SAN: missing (see the card's front)
  CP: missing (see the card's front)
  FP: missing (see the card's front)
  leader DRM: 0
  promotion DRM: 0
  OBA DRM: -1
  CP DRM: 0
  intensity: mid
  OB:
    Set up as the card directs: missing (list RGs and counters like 2x I1, MMG, 3x Trenches, or write none)
    Enter as the card directs: missing (list RGs and counters like 2x I1, MMG, try none)
  groups:
    #   name                 | contents                      | CP | Scen | CG | notes | remark
    S1: Close Air Support    | '39 FB                        |  4 | 3 |  9 | | With bombs.
    A1: Infantry Tank        | Matilda II                    |  5 | 2 |  5
    I1: Rifle Platoon        | 4x 4-5-8, LMG                 |  5 | 3 |  8 | leader
    I2: Weapons Platoon      | 2x 51mm MTR, 2x ATR, 4x 2-4-8 |  3 | 2 |  4
    I3: MG Platoon           | HMG, 2x MMG, 3x 2-4-8         |  4 | 2 |  4
    G1: AT Gun Section       | 2-pdr AT, 2-2-8               |  3 | 2 |  4 | free on map
    G2: Artillery Section    | 25-pdr ART, 2-2-8             |  4 | 2 |  4 | free on map
    G3: AA Section           | 20mm AA, 2-2-8                |  3 | 1 |  2 | free on map
    O1: Battalion Mortar     | 76mm MTR OBA (HE, Smoke)      |  5 | 2 |  4 | 2 hexes, barrage, observer costs 1
                             | An Offboard Observer is at level 1 on the north edge.
    O2: Regimental Artillery | 88mm ART OBA (HE, Smoke)      |  6 | 2 |  4 | 2 hexes, barrage, observer costs 1
                             | An Offboard Observer is at level 1 on the north edge.
    M1: Fortifications       | 15 FP                         |  1 | 3 | 18
    M2: Sniper               | SAN +1                        |  1 | 2 | 12
    M3: Attack Option        | Attack Option                 |  2 | 1 |  5
  fortifications:
    always: Foxholes, Sangars, A-P mines, A-T mines, Wire, HIP, "?" (doubtful, the scan is damaged here)
    in scenarios 1-2: Trenches, A-T Ditches

axis:
  name: German
  ELR: missing (see the card's front)
  SAN: missing (see the card's front)
  CP: missing (see the card's front)
  FP: missing (see the card's front)
  leader DRM: 0
  promotion DRM: 0
  OBA DRM: 0
  CP DRM: -1
  intensity: mid
  OB:
    Set up as the card directs: missing (list RGs and counters like 2x I1, MMG, 3x Foxholes, or write none)
    Enter as the card directs: missing (list RGs and counters like 2x I1, MMG, or write none)
  groups:
    #   name                 | contents                              | CP | Scen | CG | notes | remark
    S1: Air Support          | '39 FB                                |  4 | 3 |  9 | | With bombs.
    A1: Medium Tank Section  | 2x PzKpfw IIIH                        |  5 | 2 |  6 (doubtful, check your card)
    I1: Rifle Platoon        | 3x 4-6-8, LMG                         |  4 | 3 | 10 (doubtful, check your card) | leader
    I2: Light Mortar Section | 2x 50mm MTR, 2x 2-4-8                 |  2 | 2 |  4
    I3: MG Section           | HMG, 2x MMG, 3x 2-4-8                 |  4 | 2 |  4 (doubtful, check your card)
    I4: Engineer Platoon     | 3x 8-3-8, FT, 2x DC                   | 10 | 1 |  1 | leader, engineers
    G1: AT Gun Section       | 2x 5cm PaK 38, 2x 2-2-8, 2x SdKfz 11  |  8 | 1 |  2 | free on map
    G2: AA Gun Section       | 8.8cm FlaK, 2-2-8, SdKfz 7            |  7 | 1 |  1 | free on map
    O1: Battalion Artillery  | 75mm ART OBA (HE, Smoke)              |  4 | 1 |  2 (doubtful, check your card)
                             | 2 hexes, barrage
    O2: Regimental Artillery | 105mm ART OBA (HE, Smoke, IR)         |  6 | 2 |  2 | 2 hexes, barrage
    M1: Fortifications       | 15 FP                                 |  1 | 2 |  8
    M2: Sniper               | SAN +1                                |  1 | 1 |  6
    M3: Attack Option        | Attack Option                         |  2 | 1 |  5
  fortifications: Foxholes, Sangars, A-P mines, Wire, HIP, "?" (doubtful, the scan is damaged here)

reminders:
  step 3.18: Read the front of your card for its terrain, special rules, balance and entry areas. The app
    does not have them.
  battle: A barrage runs along a north-south Hex Grain, and a Creeping one cannot be converted (E12.771).
