"""What a card says of its ground, for the map and so that only the rules that can apply on it are recalled."""

from enum import StrEnum

from plcompanion.engine.basics.immutable import immutable


class TerrainType(StrEnum):
    """CG6a."""

    ARCTIC = "Arctic"
    CBI = "CBI"
    EF = "EF"
    ETO = "ETO"
    MON = "MON"
    MTO = "MTO"
    PTO = "PTO"


class Feature(StrEnum):
    RIVER = "river"
    UNBRIDGED_RIVER = "unbridged river"
    STREAMS = "streams"
    OCEAN = "ocean"
    DENSE_JUNGLE = "dense jungle"


ARCTIC_WEATHER_DRM = 3
_PTO_TERRAIN = ("woods are jungle", "brush is bamboo", "orchards are palm trees", "grain is kunai")  # G.1


@immutable
class Terrain:
    type: TerrainType | None = None
    """None where the card file does not say, and so rules nothing out."""
    features: frozenset[Feature] = frozenset()
    changes: tuple[str, ...] = ()
    """To the printed boards, a sentence each."""

    @property
    def theatre_changes(self) -> tuple[str, ...]:
        return _PTO_TERRAIN if self.type is TerrainType.PTO else ()

    def may_have(self, *features: Feature) -> bool:
        return self.type is None or not self.features.isdisjoint(features)
