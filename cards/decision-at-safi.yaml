id: decision-at-safi
title: Decision at Safi
boards: 22, 41
terrain: MTO, ocean, streams
terrain changes:
  - orchards are olive groves
turns: 1, 2, 3, 4 (1), 5 (3), 6 (5), 7 (6)

victory:
  campaign: The Americans win by holding 40 buildings at the end, or all of 41N6, 41N7, 41O8, 41Z7 and 41AA7 after any
    scenario.
  sudden win: American
  by holding: 41N6, 41N7, 41O8, 41Z7, 41AA7
  initial scenario: The Americans must end it holding 8 buildings.
  otherwise: French
  counts:
    buildings held: in scenario 1, American wins with 8
    buildings held at the end: in scenario 5, American wins with 40

scenarios:
  all: weather Clear | EC Dry | wind F11.5
  1: 0430 8 Nov 1942 | American attack | DRM -1 | night | moon Full | NVR 4 | no game-end dr
  2: 0730 8 Nov 1942 | American attack | DRM 0
  3: 1030 8 Nov 1942 | French attack   | DRM 0
  4: 1330 8 Nov 1942 | French attack   | DRM 0
  5: 1530 8 Nov 1942 | American attack | DRM 0

events:
  beachhead: Do the Americans have a beachhead, a set-up area that is not Isolated?

allied:
  name: American
  ELR: 3
  SAN: 2
  CP: 11
  leader DRM: 0
  promotion DRM: 0
  OBA DRM: -1
  CP DRM: -1
  intensity: low
  entry: by Seaborne Assault (G14), in free LCV (G14.21)
  OB:
    Enter by Seaborne Assault: 2x I1, 2x I2, 2x I3
  groups:
    #   name                 | contents                | CP | Scen | CG | notes | remark
    S1: Close Air Support    | '42 FB                  |  4 | 2 |  8 | | With bombs.
    I1: Rifle Platoon        | 3x 5-4-6, 2-3-6, BAZ 43 |  2 | 4 | 14 | leader
    I2: Light Mortar Section | 2x 60mm MTR, 2x 3-4-6   |  2 | 2 |  6 | free on map
    I3: MMG Squad            | MMG, 3-4-6              |  1 | 2 |  4 | free on map
    I4: HMG Squad            | HMG, 3-4-6              |  2 | 2 |  4 | free on map
    G1: AA Section           | .50-cal HMG, 2-2-7      |  3 | 2 |  2 | free on map
    O1: Battalion Mortar     | 81mm MTR OBA (HE, WP)   |  5 | 2 |  6 | 2 hexes, barrage
    O2: Naval Gunfire        | 120mm NOBA (HE, WP)     |  6 | 1 |  4 | naval
                             | Directed by a Shipboard Observer (G14.68) or an SFCP (G14.61).
    M1: Fortifications       | 15 FP                   |  1 | 3 |  9
    M2: Sniper               | SAN +1                  |  2 | 1 |  4
    M3: Attack Option        | Attack Option           |  1 | 1 |  4
  fortifications: Foxholes, HIP, Wire, "?"
  rules:
    There is no beachhead yet (SSR C5): until beachhead, there is no set-up area
    RGs set up free in the beachhead (SSR C5): once beachhead, RGs pay 0 to set up on map
    No mortar OBA before scenario 3 (SSR C7): in scenarios 1-2, O1 cannot be bought
    No OBA, NOBA or sniper at the start (SSR I5): in scenario 1, O and M2 cannot be bought
  campaign balance:
    American air support costs 2: S1 costs 2
  initial balance: Light Dust (F11.71) applies.

axis:
  name: French
  ELR: 3
  SAN: 3
  CP: 9
  FP: 30
  leader DRM: 0
  promotion DRM: -1
  OBA DRM: -1
  CP DRM: 0
  intensity: low
  entry: the east edge
  set-up area: everything
  OB:
    Set up hidden anywhere in the Hinterland: 2x I1, I3, 2x 75 mle 1897, 2x 2-2-8
  groups:
    #   name                 | contents                  | CP | Scen | CG | notes
    A1: Armored Car Section  | AMD 50 AM                 |  2 | 2 |  5
    A2: Light Tank           | R35                       |  3 | 3 |  5
    I1: Rifle Platoon        | 4x 4-5-7, LMG             |  3 | 2 |  6 (doubtful, check your card) | leader
    I2: Light Mortar Section | 2x 60mm MTR, 2x 2-3-7     |  2 | 2 |  2 | free on map
    I3: MMG Squad            | MMG, 2-3-7                |  1 | 2 |  4 (doubtful, check your card) | free on map
    I4: HMG Squad            | HMG, 2-3-7                |  2 | 2 |  2 (doubtful, check your card) | free on map
    G1: AT Gun Section       | 47mm SA AT, 2-2-8         |  3 | 2 |  2 | free on map
    G2: Infantry Gun Section | 37mm INF, 2-2-8           |  3 | 2 |  3 (doubtful, check your card) | free on map
    O1: Medium Artillery     | 75mm ART OBA (HE, Smoke)  |  4 | 1 |  4 | 2 hexes, barrage
    O2: Heavy Artillery      | 155mm ART OBA (HE, Smoke) |  6 | 1 |  2 | 2 hexes, barrage
    M1: Fortifications       | 15 FP                     |  1 | 4 | 20 (doubtful, check your card)
    M2: Sniper               | SAN +1                    |  1 | 1 |  4
    M3: Attack Option        | Attack Option             |  2 | 1 |  4
  fortifications:
    always: Foxholes, Roadblocks, HIP, "?", Fortified Buildings
    in scenario 1: Trenches, Pillboxes, Tunnels
  rules:
    No OBA or sniper at the start (SSR I5): in scenario 1, O and M2 cannot be bought
  campaign balance:
    The French start with four Fortified Locations: in scenario 1, add 4x Fortified Locations
  initial balance:
    The French SAN is 4: SAN is 4

reminders:
  terrain:
    - Mediterranean terrain, with stone buildings, and Olive Groves (F13.5) for orchards.
    - The beach is Slight (G13.2), and there is never Heavy Surf. Stone Piers stand in Be 527 and Oc 2079-81.
    - "Beach overlays: Be1 101-102 on 22BB7-CC7, Be3 301-302 on 22Z6-122, Be5 501-502 on 332-343, Be2 201-202 on
      570-577 and Be6 601-602 on 233-223."
    - "Ocean overlays: OC1 1001-1002 on 303-304, OC2 2001-2002 on 1040-1053, OC3 3001-3002 on 2100-2113 and OC4
      4001-4002 on 3134-3121."
    - Hexrow 4144-4156 is out of play, and so is everything from hexrow 107-1156 north.
  step 3.18, once beachhead: American RGs, and retained units off map, start in the beachhead or come by sea.
  battle: American landing craft have Inexperienced crews (G12.113).
  battle, from scenario 2: A barrage runs along a north-south Hex Grain, and a Creeping one cannot be converted (E12.771).
  battle, in scenario 1: For NVR, an LCV counts as a wheeled vehicle.
  battle, in scenario 2: Sun Blindness (F11.61) applies.
