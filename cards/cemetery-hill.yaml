id: cemetery-hill
title: Cemetery Hill
boards: 6, 11, 12
terrain: MTO
terrain changes:
  - orchards are olive groves
  - grain is brush
  - 11F4 is graveyard
  - 6M5, M6, N3, N4, N5, O3, O4 are open
turns: 1, 2, 3, 4, 5, 6 (2), 7 (3), 8 (6)

victory:
  campaign: At the end the Germans must hold every Graveyard hex of Cemetery Hill (11F4) and most of board 12's
    building hexes.

scenarios:
  all: weather Clear | EC Dry
  1: Dawn 20 May 1941 | German attack | wind Mild  | DRM -1
  2: AM 20 May 1941   | Dual attack   | wind Mild  | DRM 0
  3: AM 20 May 1941   | Allied attack | wind F11.5 | DRM 0
  4: PM 20 May 1941   | German attack | wind F11.5 | DRM 0
  5: PM 20 May 1941   | German attack | wind F11.5 | DRM 0
  6: Dusk 20 May 1941 | Allied attack | wind F11.5 | DRM 0

allied:
  name: Allied
  nationalities:
    N.Z.:
      counters: British
      leader DRM: +1
      promotion DRM: +1
      OBA DRM: 0
    Greek:
      counters: Allied Minor
      leader DRM: -1
      promotion DRM: -1
  ELR: 3
  SAN: 4
  CP: 9
  FP: 30
  CP DRM: 0
  intensity: low
  entry: board 12's west, north or east side
  set-up area: everything
  OB:
    Set up in the Commonwealth area: I1, N.Z. MMG, 2-4-8
    Set up in the Greek area: I3, 2x I5, I6
  groups:
    #   name                     | contents                    | CP | Scen | CG | notes
    A1: Light Tank Section       | 2x Mark VIB                 |  7 | 3 |  3
    I1: N.Z. Rifle Platoon       | 4x 4-5-7, LMG               |  4 | 2 |  2 | leader
    I2: N.Z. Support Platoon     | 4x 4-4-7, LMG               |  3 | 3 |  8 | leader
    I3: Greek Elite Platoon      | Greek 4x 4-5-8, LMG         |  5 | 2 |  2 | leader
    I4: Greek Rifle Platoon      | Greek 4x 4-5-7, LMG         |  3 | 2 |  2 | leader
    I5: Greek Recruit Platoon    | Greek 4x 4-3-7, LMG         |  2 | 3 | 12 | leader
    I6: Greek MG Platoon         | Greek HMG, 2x MMG, 3x 2-4-8 |  5 | 1 |  2
    I7: N.Z. MG Platoon          | HMG, 2x MMG, 3x 2-4-8       |  5 | 1 |  2
    I8: N.Z. Mortar Section      | 3x 51mm MTR, 3x 2-4-8 (doubtful, note c's 2-3-8 HS is no British counter)
                                                               |  4 | 1 |  2
    G1: British AA Section       | 2x 20mm AA, 2x 2-2-8        |  6 | 1 |  2 | free on map
    O1: British Battalion Mortars | 76mm MTR OBA               |  5 | 1 |  3 | 2 hexes, observer costs 1
    M1: Fortifications           | 15 FP                       |  1 | 4 | 24
    M2: Sniper                   | SAN +1                      |  1 | 2 | 12
    M3: Attack Option            | Attack Option               |  2 | 1 |  3
  fortifications: Foxholes, Trenches, Pillboxes, A-P mines at 4 FP, "?", HIP, Wire, Set DC
  rules:
    Purchases must set up on map (SSR I2): in scenario 1, I and G must set up on map
    Setting up on map costs 2 (SSR I2): in scenario 1, I and G pay 2 to set up on map
    No tanks before scenario 4 (note d): in scenarios 1-3, A1 cannot be bought
    Tanks cost 2 more in scenario 4 (note d): in scenario 4, A1 costs 2 more
  campaign balance:
    The Allied SAN never falls below 4: SAN is at least 4
  initial balance:
    The Allies start with 11 CP: start with 11 CP

axis:
  name: German
  ELR: 4
  SAN: 2
  CP: 16
  leader DRM: 0
  promotion DRM: 0
  OBA DRM: 0
  CP DRM: 0
  intensity: low
  entry: board 6's west, south or east side
  OB:
    Enter by glider or paradrop, from turn 1: 2x I1, 2x I2
  groups:
    #   name                    | contents                                   | CP | Scen | CG | notes | remark
    S1: Air Support             | '42 FB                                     |  8 | 1 |  4 | | With bombs; arrives by E7.2.
    I1: Glider Infantry Platoon | 4x 4-6-8, LMG                              |  5 | 2 |  3 | leader
    I2: Para Infantry Platoon   | 4x 5-4-8, LMG                              |  5 | 2 | 12 | leader
    I3: Glider Engineer Platoon | 3x 8-3-8, 2x FT, 2x DC, LMG (doubtful, note e has 3 squads and the row 4)
                                                                             | 10 | 1 |  1 | leader, engineers
    I4: Glider Weapons Platoon  | HMG, MMG, 50mm MTR, 3x 2-3-8               |  5 | 1 |  3
    I5: Glider HQ Platoon       | 3x 2-4-8, 10-2, 9-2, LMG                   |  5 | 1 |  1
    G1: Anti-Tank Gun Section   | 2x 3.7cm PaK 35/36, 2x 2-2-8, 2x SdKfz 2   |  6 | 1 |  2
    G2: Regimental Gun Section  | 2x 7.5cm LG 40, 2x 2-2-8, 2x SdKfz 2       |  6 | 1 |  3
    M1: Fortifications          | 15 FP                                      |  1 | 3 | 18
    M2: Sniper                  | SAN +1                                     |  1 | 2 |  6
    M3: Attack Option           | Attack Option                              |  1 | 1 |  6
  fortifications:
    always: A-P mines at 4 FP, "?", HIP, Set DC
    from scenario 2: Foxholes, Trenches
  rules:
    Everything arrives by air (SSR I3):
      - in scenario 1, RGs must enter
      - in scenario 1, entry is by glider (E8) or paradrop (E9), anywhere
    FP cannot be spent until scenario 2 (note a): in scenario 1, FP cannot be spent
    ELR 4 lasts for one scenario (SSR I3): in scenario 2, ELR is 3
  campaign balance:
    The Germans have two fighter-bombers in scenario 1: in scenario 1, add 2x S1
  initial balance: Light Dust (F11.71) applies.

reminders:
  terrain:
    - Mediterranean terrain, with Olive Groves (F13.5) for orchards and brush for grain. A stairwell symbol only marks
      a Two Story House.
    - Board 11 takes the Cemetery, Hill and Gully overlays, and the Cemetery has Slope hexsides (P2.1). Board 12 takes
      Galatas, which is Village Terrain (P5.1).
    - Building 6N3 is Open Ground. OG3 and OG4 cover 6M5, M6, N3, N4, N5, O3 and O4.
  step 3.18, in scenario 1:
    - The Greek area is board 11 from hexrow R east, and boards 6 and 12. The Commonwealth area is boards 11 and 12
      from hexrow S west. Purchases set up in their own.
    - The breeze is from the northwest. A parachute Stick is one platoon; weapons, engineers and Guns come by glider.
    - Gliders are free but none flies empty. One can lift a Gun with its crew and SdKfz 2 (note v).
  battle:
    - Between Greeks and Germans only, No Quarter applies and CC may be Hand-to-Hand.
    - Greeks have Ammunition Shortage (A19.131), and their squads +1 broken morale. British and N.Z. are ANZAC (A25.44).
    - Greeks who win a CC Battle Harden one MMC for each German MMC that fell, Deploying if need be.

variants:
  2.0 set-up:
  2.5 set-up:
    doubts: Version 2.5 has its own purchase tables, which the app does not have. This uses the tables, turn track and
      balance of 2.0.
    terrain changes:
      - orchards are olive groves
      - olive groves count as woods
      - grain is brush
      - 11F4 is graveyard
      - 6M5, M6, N3, N4, N5, O3, O4 are open
    victory:
      campaign: At the end the Germans must hold every Graveyard hex of Cemetery Hill (11F4) and most of board 12's
        buildings.
    allied:
      ELR: removed
      nationalities:
        N.Z.:
          ELR: 3
        Greek:
          ELR: 4
      entry: any edge of board 11 or 12
      friendly edge: any edge of board 11 or 12
      set-up area: boards 11 and 12
      OB:
        Set up in the Commonwealth area: I1, N.Z. MMG, 1-2-7
      rules:
        Purchases must set up on map (SSR I2): removed
        Setting up on map costs 2 (SSR I2): removed
        Purchases set up on map, with no Reserves (SR 6): in scenario 1, I and G must set up on map
    axis:
      entry: any edge of board 6
      friendly edge: any edge of board 6
    reminders:
      step 2.10: Three adjacent Olive Grove hexes are a Woods-Line, and so Strategic Terrain.
      step 3.18, in scenarios 1 to 1: All Strategic Terrain on boards 11 and 12 starts in Allied hands. Gliders land on
        turn 1.
      battle, always: Greeks Battle Harden only in a hex with no Commonwealth MMC. Resolve their CC apart from the
        Commonwealth's.
