"""The players' agreement, as a save's header holds it."""

from plcompanion.engine.codec import adapter
from plcompanion.platoon_leader.agreement import Agreement


def encode_agreement(agreement: Agreement) -> str:
    return adapter(Agreement).dump_json(agreement).decode()


def decode_agreement(text: str) -> Agreement:
    agreement: Agreement = adapter(Agreement).validate_json(text)
    return agreement
