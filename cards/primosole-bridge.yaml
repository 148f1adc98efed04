id: primosole-bridge
title: Primosole Bridge
game: Primosole Bridge
date: 14-15 July 1943
boards: 1NW, 14N, 15NE, 3NW, 2C, 4NE, 7W, 7C, 8E, 6SW, 4C, 5SE, 13SW, 2S, 12SE (doubtful, the layout is lost and these are the boards that the special rules name)
sets up first: Axis
victory: After Stage IV, the Axis VP are taken from the British (SSR 1002).
morale check DRM: -2 (doubtful, the rule says "-2" and that is read as a DRM, so write +2 if you take it off the morale)

stages:
  I:
    time: 0330 14 July
    turns: 12
    moves first: British
    allied entry: The 1st Parachute Brigade drops. Unlock (k) and reveal your drop boards.
    axis entry: The paratroops drop. Unlock (k) and reveal your drop boards.
  II:
    time: 0330 14 July (doubtful, it is printed the same as Stage I)
    turns: 15
    moves first: Axis
    axis entry: The SS regiment, by the road in 14NI1.
    may shift to: any road hex on the north edge
  III:
    time: 1550 15 July
    turns: 25
    moves first: British
    allied entry: The Durham Light Infantry, by the road in 12SEY10.
    may shift to: any road hex on the south edge
  IV:
    time: 2010 15 July
    turns: 12
    moves first: British
    allied entry: The armoured detachment, by the road in 2SQ1.
    may shift to: any road hex on an edge south of the river

special rules:
  - A two-lane stone bridge runs from 7CQ3 to 7CQ10. The river is deep, with a strong current to the east. Marsh on 7C is water, and streams are dry. Infantry can ford on 7W, in hexrows D-P (SSR 1003-1004).
  - The Durhams' trucks enter in convoy, which holds together until the turn after all are on the map (SSR 1006).
  - The buildings of boards 1, 3 and 12 that are drawn as stone are stone, as are 6SWN4 and K8. The rest are wooden, and there are no shellholes (SSR 1008-1010).
  - In the first turn the Italians neither move nor Prep Fire, and must shoot at the nearest parachutists of either side (SSR 1011).
  - The British paratroops, the German paratroops and the SS may each make four snipers (SSR 1012).
  - From Stage II, a manned weapon that did not redeploy may bore sight. Write its hex as a hidden record before the stage (SSR 1013).
  - There are no Field Promotions. Stage I is at night. The weather is Clear and EC are Dry (SSR 1014-1016).
  - Unbroken 6-3-8s, 8-3-8s and 6-5-8s can make smoke. German AFV crews are SS (SSR 1017-1018).
  - Battlefield Integrity applies only to the Italians and to the Durhams (SSR 1020).
  - With radio contact, the Axis may roll in each Rally Phase of Stages II and III for four fighters. They come once a stage, for up to six turns (SSR 1021).
  - Only 6-3-8s, 8-3-8s and -2 or -3 leaders use demolitions. Only 4-6-8s, 8-3-8s, 6-5-8s and such leaders use flamethrowers (SSR 1023-1024).
  - Wheatfields are vineyards, where parachutists check morale as they land and light vehicles may bog (SSR 1025).

# Squad Leader has no CVP, and the app moves no vehicle, so those figures are 0.
allied:
  name: British
  new counters:
    AEC I: AFV, 0 CVP, 0 MP
    Bishop: AFV, 0 CVP, 0 MP
    Sherman I: AFV, 0 CVP, 0 MP
    Churchill IV: AFV, 0 CVP, 0 MP

axis:
  name: Axis
  counters: German, Italian
  new counters:
    PzKw IIIE: AFV, 0 CVP, 0 MP
    StuG IIIF: AFV, 0 CVP, 0 MP
  set-up: The Italian garrison, on 1NW and 14N as the card lists it.
