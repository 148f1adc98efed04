id: koromokina-lagoon
title: Koromokina Lagoon
boards: 34, 37
turns: 1, 2, 3, 4, 5 (1), 6 (3), 7 (5), 8 (6)
terrain: PTO, ocean, streams
terrain changes:
  - roads do not exist
  - bridges are fords

victory:
  campaign: At the end the Japanese must hold the Marine Outpost (the two hexes with the OB's trenches), and have
    exited 6 squads' worth by land hexes of the east edge.
  initial scenario: The Japanese win by holding the Marine Outpost, or by amassing the higher CVP.
  CVP ratio: Japanese 1
  counts:
    squad-equivalents exited: Japanese needs 6 in all

scenarios:
  all: EC G16.3 | wind G16.4
  1: 0600 7 Nov 1943  | Japanese attack | weather Mist     | DRM 0  | EC Moist
  2: 0820 7 Nov 1943  | Marine attack   | weather Overcast | DRM 0
  3: 1315 7 Nov 1943  | Marine attack   | weather Overcast | DRM -1
  4: Night 7 Nov 1943 | Japanese attack | weather G16.2    | DRM 0  | moon Half
  5: 0900 8 Nov 1943  | Marine attack   | weather G16.2    | DRM 0

allied:
  name: Marine
  counters: USMC
  ELR: 4
  SAN: 4
  CP: 12
  FP: 15
  leader DRM: 0
  promotion DRM: 0
  OBA DRM: -1
  CP DRM: -1
  intensity: low
  entry: a land hex of the east edge
  OB:
    Set up hidden in hexrows J to T, up to 3 hexes from a beach: G1, 2x 6-6-8, 8-0, 3x Foxholes, 2x Trenches
  groups:
    #   name                  | contents              | CP | Scen | CG | notes | remark
    A1: Light Tank            | M3A1                  |  5 | 2 | 2
    I1: USMC Rifle Platoon    | 3x 6-6-8, 3-4-8, DC   |  6 | 3 | 9 | leader
    I2: USMC Mortar Section   | 2x 60mm MTR, 2x 3-4-8 |  3 | 2 | 3 | free on map
    I3: USMC MMG Squad        | MMG, 3-4-8            |  1 | 2 | 2 | free on map
    I4: USMC HMG Squad        | HMG, 3-4-8            |  2 | 1 | 2 | free on map
    I5: Engineer FT Squad     | 4-5-8, FT             |  4 | 1 | 2 | engineers
    G1: Anti-Tank Gun Section | 2x 37mm AT, 2x 2-2-8  |  5 | 1 | 2 | free on map | Has Canister (US Ordnance Note D).
    O1: Battalion Mortar      | 81mm MTR OBA (HE, WP) |  7 | 1 | 2 | 2 hexes, barrage
    O2: Regimental Artillery  | 75mm ART OBA (HE, WP) |  5 | 1 | 1 | 2 hexes, barrage
    M1: Fortifications        | 15 FP                 |  1 | 2 | 8
    M2: Sniper                | SAN +1                |  1 | 1 | 5
    M3: Attack Option         | Attack Option         |  1 | 1 | 4
  fortifications: Foxholes, Trenches, A-P mines, HIP, Wire, Set DC, "?"
  rules:
    Purchases arrive from turn 3 (SSR I4):
      - in scenario 1, RGs cannot set up on map
      - in scenario 1, entry is a land hex of the east edge, from turn 3
    No OBA in the Initial Scenario (SSR I5): in scenario 1, O cannot be bought
  campaign balance:
    The Marine leader DRM is -1: leader DRM is -1
  initial balance:
    The Marines start with another 6-6-8: add 6-6-8

axis:
  name: Japanese
  ELR: 3
  SAN: 3
  CP: 20
  leader DRM: 0
  promotion DRM: -1
  OBA DRM: 0
  CP DRM: 0
  intensity: low
  entry: the west edge, or by Seaborne Assault (G14) from an Ocean hex of the south edge
  OB:
    Set up aboard the landing craft, in Ocean hexes up to 3 from the south edge: I1, I2, I3, 2x Shohatsu
  groups:
    #   name                  | contents              | CP | Scen | CG | notes | remark
    I1: Rifle Platoon         | 4x 4-4-7, LMG         |  5 | 3 | 10 | leader
    I2: Mortar Squad          | 2x 50mm MTR, 2x 2-3-7 |  3 | 2 |  4
    I3: MMG Squad             | 2x MMG, 2x 2-2-8      |  3 | 2 |  2
    I4: HMG Squad             | 2x HMG, 2x 2-2-8      |  5 | 2 |  2
    I5: ATR Section           | 2x 20L ATR, 2x 2-2-8  |  3 | 1 |  1
    I6: Engineer FT Squad     | 4-4-8, FT             |  4 | 1 |  2 | engineers
    G1: Battalion Gun Platoon | 2x 70* INF, 2x 2-2-8  |  6 | 1 |  2 | free on map
    L1: Landing Barges        | 2x Shohatsu           |  3 | 4 |  8 | | They can be retained.
    O1: Battalion Mortar      | 90mm MTR OBA (HE, WP) |  5 | 2 |  2 | 2 hexes, barrage
    M1: Fortifications        | 15 FP                 |  1 | 1 |  4
    M2: Sniper                | SAN +1                |  1 | 2 |  8
    M3: Attack Option         | Attack Option         |  1 | 1 |  4
  fortifications: Foxholes, Trenches, HIP, Set DC, Panjis, "?", Booby Traps
  rules:
    Purchases arrive from turn 3 (SSR I4):
      - in scenario 1, there is no set-up area
      - in scenario 1, entry is the west edge, from turn 3; only the OB's units use landing craft
    No OBA in the Initial Scenario (SSR I5): in scenario 1, O cannot be bought
  campaign balance:
    The Japanese leader DRM is -1: leader DRM is -1
  initial balance:
    The Japanese start with 3 more CP: gain 3 CP

reminders:
  step 3.7: Heavy Wind brings Heavy Surf.
  terrain:
    - PTO terrain with Light Jungle. The only trail, path or road is the one from 34A5 to 34GG5.
    - The beach is Steep (G13.2), and Heavy Wind brings Heavy Surf.
    - The Marine Outpost is the two hexes that hold the trenches of the Marine OB.
    - "Overlays: Be4 401-402 on 37GG6-GG5, Be6 601-602 on 473-474, Be5 501-502 on 666-667, OC1 1001-1002 on 402-403,
      OC3 3001-3002 on 1131-1132 and OC2 2001-2002 on 3144-3145."
  step 3.18, in scenario 1: The Marines may bring one bought I1 and one I2, I3 or I4 in from 34Q10 to 34GG10. Write
    which, if any, as a hidden record.
  battle, from scenario 2:
    - Booby Traps work only inside this scenario's Japanese set-up area.
    - A barrage runs along a north-south Hex Grain, and a Creeping one cannot be converted (E12.771).
  battle, in scenario 1: The Marines do nothing until turn 3, or until one sees a Known enemy 6 or fewer hexes away.
