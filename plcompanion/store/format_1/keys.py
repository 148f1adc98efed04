"""The key for each piece of wording that format 1 saved."""

MARKS = {
    "Isolated, Ammunition Shortage": "short_of_ammunition",
    "Encircled": "encircled",
    "Fanatic": "fanatic",
    "wounded": "wounded",
    "Assault Engineers": "engineers",
    "revealed Gun": "revealed",
    "fortified Gun": "emplaced",
    "heroic": "heroic",
    "immobile": "immobile",
    "Abandoned": "abandoned",
}
BOXES = {
    "On-map set-up": "set_up",
    "Entering": "entering",
    "In Reserve, off map": "off_map",
    "Cloaking display": "cloaked",
    "HIP": "hip",
    "Retained, on map": "on_map",
    "Retained, off map": "exited",
    "Eliminated": "eliminated",
}
STATUSES = {"to arrive": "waiting", "in play": "in_play"}
MODULE_OPTIONS = {"Offboard Observer": "observer", "Pre-Registered hex": "hex", "Creeping Barrage": "barrage"}
SET_UPS = {"on map": "map", "near enemy": "near", "in Reserve": "reserve"}
INCIDENTS = {"Massacre": "massacre", "Surf": "surf"}
NATIONS = {"usmc": "marine", "allied minor": "allied_minor"}
TOPICS = {
    "Melee or Close Combat": "melee",
    "Passengers or Riders": "passengers",
    "Encircled units": "encircled",
    "Vehicles in minefields": "minefields",
    "Shocked or UK vehicles": "shock",
    "Units to redeploy, or Isolated": "moves",
    "Loose SW, POWs, stranded vehicles": "leftovers",
    "Flames, Blazes or burning wrecks": "fires",
    "Survivors to count (stock-take)": "stock",
    "Wounded leaders": "wounds",
    "HS to Recombine": "half_squads",
    "Heroes or heroic leaders": "heroes",
    "Rubble, mines or wire to clear": "clearance",
}
HIDDEN_KINDS = {
    "HIP unit": "hip",
    "Minefield": "mines",
    "Set DC": "set_dc",
    "Pre-Registered hex": "registered_hex",
    "Observer": "observer",
    "Fortification": "fortification",
    **{f"Reserve {letter}": f"reserve_{letter.lower()}" for letter in "ABCDEFGHIJKLMNO"},
    "Note": "note",
}
FORTIFICATIONS = {
    "Foxhole, 1 squad": "foxhole_1",
    "Foxhole, 2 squads": "foxhole_2",
    "Foxhole, 3 squads": "foxhole_3",
    "Sangar": "sangar",
    "Trench": "trench",
    "A-T Ditch": "at_ditch",
    "A-P mine factor": "ap_mine",
    "A-T mine factor": "at_mine",
    "A-B mine factor": "ab_mine",
    "Dummy minefield": "dummy_minefield",
    "Roadblock": "roadblock",
    "Wire": "wire",
    "Tetrahedron": "tetrahedron",
    "Panji hexside": "panji",
    "Pillbox": "pillbox",
    "Fortified Location": "fortified_location",
    "Tunnel": "tunnel",
    "Cave": "cave",
    "Cave Complex": "cave_complex",
    '"?" counter': "concealment",
    "HIP squad": "hip_squad",
    "HIP half-squad": "hip_half_squad",
    "HIP crew": "hip_crew",
    "HIP SMC": "hip_smc",
    "HIP AFV": "hip_afv",
    "Booby Trap level": "booby_trap",
    "Trip flare": "trip_flare",
    "Set DC": "set_dc",
}
OBSTACLES = {
    "Known minefield": "known_mines",
    "Hidden minefield": "hidden_mines",
    "Wire": "wire",
    "Panjis": "panjis",
    "Roadblock": "roadblock",
    "Entrenchment": "entrenchment",
    "Rubble": "rubble",
    "Set DC": "set_dc",
    "Flame": "flame",
}
ELR_CHANGES = {"down one": -1, "no change": 0, "up one": 1}
DRM = {
    r"Historical DRM of scenario \d+": "historical",
    r"won scenario \d+": "won",
    r"amassed -?\d+ CVP": "amassed",
    r"suffered \d+ CVP": "suffered",
    r"bought \d+ Elite platoon.*": "elite",
    r"bought \d+ First Line platoon.*": "first_line",
    r"played \d+ scenario.*": "played",
    r"attacked in scenario \d+": "attacked",
    r".*": "card",
}
"""Of the rolls that a correction can revise, by the first pattern that fits."""

_YES_NO = {"no": "false", "yes": "true"}
PICKS = {
    "situation": {
        "as the map shows": "none",
        "In its own MLR": "friendly",
        "In No Man's Land": "no_mans_land",
        "In Uncontrolled Terrain": "uncontrolled",
        "Isolated": "isolated",
        "In the enemy MLR, outside Strategic Terrain": "enemy",
        "In the enemy MLR, in Strategic Terrain": "strongpoint",
    },
    "tries": {"tries to redeploy": "true", "stays, or has nowhere in range": "false"},
    "item": OBSTACLES,
    "place": {"behind the front": "behind", "in the Front Line": "in_front_line", "next to it": "beside_front_line"},
    "dice": {"dr, one die": "1", "DR, two dice": "2"},
    "ammunition": {"Plentiful": "plentiful", "Normal": "normal", "Scarce": "scarce"},
    "box": BOXES,
    "kind": HIDDEN_KINDS,
    **dict.fromkeys(("water", "bonus", "observer", "barrage", *INCIDENTS.values(), *MARKS.values()), _YES_NO),
}
"""The options of picked fields, by the field's key."""
FIELDS = {
    **MODULE_OPTIONS,
    **INCIDENTS,
    **MARKS,
    **{f"{side} {mark}": f"{side} {key}" for side in ("allied", "axis") for mark, key in MARKS.items()},
}
