id: hills-of-the-arakan
title: Hills of the Arakan
boards: 36, 39
turns: 1, 2, 3, 4, 5 (1), 6 (3), 7 (5), 8 (6)
terrain: PTO, dense jungle, streams
terrain changes:
  - roads do not exist
  - bridges are fords

victory:
  campaign: The British win once a scenario ends with them holding every hex of Hill 170 (board 39's Hill 779) from
    level 2 up.
  sudden win: British
  initial scenario: A side wins by amassing double the enemy's CVP or more. Otherwise nobody does.
  CVP ratio: 2
  otherwise: nobody

scenarios:
  all: weather G16.2 | EC G16.3 | wind G16.4 | DRM 0
  1: Dawn 31 Jan 1945 | Japanese attack
  2: AM 31 Jan 1945   | British attack
  3: PM 31 Jan 1945   | British attack
  4: AM 1 Feb 1945    | Japanese attack
  5: PM 1 Feb 1945    | British attack

allied:
  name: British
  ELR: 5
  SAN: 3
  CP: 9
  FP: 30
  leader DRM: -1
  promotion DRM: 0
  OBA DRM: 0
  CP DRM: 0
  intensity: mid
  entry: the west and south edges from 39P10 to 36GG1; 39P10 to 39Y10 stays open even if the Japanese are there
  set-up area: on/south of hexrow P
  OB:
    Set up from hexrow P south: 2x I1, I3, I4, 2x I5, I6, 3x Foxholes, 3x Trenches
  groups:
    #   name                    | contents                      | CP | Scen | CG | notes | remark
    S1: Air Support             | '44 FB                        |  4 | 1 |  1 | | With bombs; may roll for Napalm (G17.4).
    A1: Medium Tank             | Sherman VC(a)                 |  6 | 2 |  3
    I1: Commando Troop          | 5x 6-4-8, LMG, DC             | 10 | 2 |  7 | leader | Commandos (H1.24).
    I2: Indian Infantry Platoon | 3x 4-5-7, LMG                 |  4 | 2 |  2 | leader
    I3: Troop Mortar Section    | 2x 51mm MTR, 2x 3-3-8         |  2 | 2 |  5
    I4: HW Troop Mortar Section | 2x 76mm MTR, 2x 2-2-8         |  3 | 1 |  4 | free on map
    I5: HW Troop MMG Squad      | MMG, 3-3-8                    |  2 | 2 |  3
    I6: HW Troop HMG Squad      | HMG, 3-3-8                    |  3 | 1 |  2
    O1: Battalion Mortar        | 76mm MTR OBA (HE, Smoke, IR)  |  4 | 1 |  3 | 2 hexes, barrage
    O2: Regimental Artillery    | 88mm ART OBA (HE, Smoke, IR)  |  5 | 1 |  3 | 2 hexes, barrage
    M1: Fortifications          | 15 FP                         |  1 | 2 | 10
    M2: Sniper                  | SAN +1                        |  1 | 2 | 10
    M3: Attack Option           | Attack Option                 |  2 | 1 |  4
  fortifications: Foxholes, Trenches, A-P mines, HIP, Wire, Set DC, "?"
  campaign balance:
    The British start with 2 more CP: in scenario 1, gain 2 CP
  initial balance:
    The British start with another MMG Squad: add I5

axis:
  name: Japanese
  ELR: 4
  SAN: 4
  CP: 9
  FP: 30
  leader DRM: 0
  promotion DRM: -1
  OBA DRM: -1
  CP DRM: -1
  intensity: low
  entry: the north and east edges from 39A10 to 36N1, even where the British are
  set-up area: on/north of hexrow N
  OB:
    Set up from hexrow N north: 3x I2, I3, 2x I4, I5, 6x Caves, 2x Trenches, 2x 1-3-5 Pillboxes
  groups:
    #   name                     | contents              | CP | Scen | CG | notes
    I1: Assault Engineer Platoon | 3x 4-4-8, LMG, DC     |  8 | 2 |  2 | leader, engineers
    I2: Rifle Platoon            | 4x 4-4-7, LMG         |  5 | 3 |  7 | leader
    I3: Platoon Mortar Squad     | 2x 50mm MTR, 2x 2-3-7 |  2 | 2 |  5
    I4: MMG Squad                | MMG, 2-2-8            |  2 | 2 |  6
    I5: HMG Squad                | HMG, 2-2-8            |  3 | 2 |  6
    I6: FT Squad                 | 4-4-8, FT             |  4 | 1 |  3 | engineers
    G1: Regimental Gun Section   | 75* ART, 2-2-8        |  4 | 2 |  2 | free on map
    O1: Battalion Artillery      | 75mm ART OBA (HE, WP) |  3 | 2 |  2 | 2 hexes, barrage
    M1: Fortifications           | 15 FP                 |  1 | 2 | 10
    M2: Sniper                   | SAN +1                |  1 | 2 | 10
    M3: Attack Option            | Attack Option         |  1 | 1 |  4
  fortifications:
    always: Foxholes, Trenches, A-P mines, HIP, Wire, Set DC, Panjis, "?"
    in scenario 1: Caves, Cave Complexes, Pillboxes
  campaign balance:
    The Japanese promotion DRM is -2: promotion DRM is -2
  initial balance:
    The Japanese SAN is 6: SAN is 6

reminders:
  step 3.7: The Japanese player makes these rolls.
  terrain: PTO terrain with Dense Jungle. Hill overlay 2 lies on 36DD8-DD9.
  battle: A barrage runs along a north-south Hex Grain, and a Creeping one cannot be converted (E12.771).
  battle, in scenario 1: For the half light, apply E1.7 but no other night rule.
