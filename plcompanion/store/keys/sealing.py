"""A side's key, and the lock that keeps it under a passphrase and a recovery code.

Nothing here touches the save, so the slow derivation can run in a worker thread.
"""

import hashlib
import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import field, replace

from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id
from nacl.secret import Aead

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.steps.derived import keyed_digest
from plcompanion.store.disk.errors import SaveError, WrongPassphrase
from plcompanion.store.keys import recovery


@immutable
class Cost:
    """Argon2id's parameters."""

    passes: int
    memory: int  # Bytes.


COST = Cost(argon2id.OPSLIMIT_MODERATE, argon2id.MEMLIMIT_MODERATE)  # For new wrappings; each stores its own.
CHEAPEST = Cost(argon2id.OPSLIMIT_MIN, argon2id.MEMLIMIT_MIN)  # For passphrases that are no secret, as in tests.
_PRINT_SIZE = 16


@immutable
class SideKey:
    side: Side
    generation: int
    key: bytes = field(repr=False)
    """One key for each passphrase that the record has had, end to end. The last seals, and any may open."""
    retired: bool = False  # Another record has taken this one's place, so it only reads.

    @property
    def ring(self) -> list[bytes]:
        return [self.key[at : at + Aead.KEY_SIZE] for at in range(0, len(self.key), Aead.KEY_SIZE)]

    @property
    def fingerprint(self) -> bytes:
        """Tells which keys a lock holds without giving them away. A new passphrase lengthens it."""
        label = _label(self.side, self.generation)
        return b"".join(hashlib.blake2b(label, key=key, digest_size=_PRINT_SIZE).digest() for key in self.ring)

    @property
    def secret(self) -> bytes:
        """For the side's dice and commitments, which a new passphrase must not change."""
        return keyed_digest(self.ring[0], "secret")


@immutable
class Wrapping:
    """A key encrypted under a passphrase."""

    cost: Cost
    salt: bytes = field(repr=False)
    box: bytes = field(repr=False)


@immutable
class Lock:
    side: Side
    generation: int
    fingerprint: bytes = field(repr=False)
    by_code: bytes = field(repr=False)
    by_passphrase: Wrapping | None  # None in open play.
    clear_key: SideKey | None  # In open play, and once the game is over.
    retired: bool = False


def make_lock(
    side: Side, generation: int, passphrase: str | None, cost: Cost | None = None
) -> tuple[Lock, SideKey, str]:
    """A new key, its lock and its recovery code. With no passphrase the key is left in the clear."""
    return _locked(SideKey(side, generation, secrets.token_bytes(Aead.KEY_SIZE)), passphrase, cost or COST)


def renew_lock(lock: Lock, key: SideKey, new_passphrase: str) -> tuple[Lock, SideKey, str]:
    """With a new key and a new code, so that no earlier copy of the save can open what is sealed from now on."""
    if key.fingerprint != lock.fingerprint:
        raise SaveError("That passphrase cannot be changed from these records; unlock with the current one.")
    if lock.clear_key is not None:
        raise SaveError("These records are open to both sides, so a passphrase would not hide them.")
    return _locked(replace(key, key=key.key + secrets.token_bytes(Aead.KEY_SIZE)), new_passphrase, COST)


def _locked(key: SideKey, passphrase: str | None, cost: Cost) -> tuple[Lock, SideKey, str]:
    code = recovery.new_code()
    by_code = _box(key, _from_code(code, key.fingerprint))
    if passphrase is None:
        return Lock(key.side, key.generation, key.fingerprint, by_code, None, key), key, code
    return Lock(key.side, key.generation, key.fingerprint, by_code, _wrap(key, passphrase, cost), None), key, code


def open_locks(locks: Sequence[Lock], secret: str) -> SideKey:
    """The key that a passphrase or recovery code opens among one side's locks, trying the one in force first."""
    for lock in sorted(locks, key=lambda lock: (lock.retired, -lock.generation)):
        key = _unbox(lock, lock.by_code, _from_code(secret, lock.fingerprint))
        if key is None and (wrapping := lock.by_passphrase):
            key = _unbox(lock, wrapping.box, _from_passphrase(secret, wrapping.salt, wrapping.cost))
        if key is not None:
            return SideKey(lock.side, lock.generation, key, lock.retired)
    raise WrongPassphrase("That is neither this side's passphrase nor its recovery code.")


def _wrap(key: SideKey, passphrase: str, cost: Cost) -> Wrapping:
    if not passphrase.strip():
        raise BadInput("A passphrase cannot be blank.")
    salt = secrets.token_bytes(argon2id.SALTBYTES)
    return Wrapping(cost, salt, _box(key, _from_passphrase(passphrase, salt, cost)))


def _from_passphrase(passphrase: str, salt: bytes, cost: Cost) -> bytes:
    # Keyboards differ in how they compose an accent, and a pipe or a paste may add a space at either end.
    typed = unicodedata.normalize("NFKC", passphrase.strip()).encode(errors="surrogatepass")
    try:
        return argon2id.kdf(Aead.KEY_SIZE, typed, salt, opslimit=cost.passes, memlimit=cost.memory)
    except CryptoError:
        raise SaveError("There is too little free memory to work on the passphrase; close another program.") from None


def _from_code(code: str, fingerprint: bytes) -> bytes:
    salt = fingerprint[-_PRINT_SIZE:]
    return hashlib.blake2b(recovery.canonical(code).encode(), salt=salt, digest_size=Aead.KEY_SIZE).digest()


def _box(key: SideKey, under: bytes) -> bytes:
    return bytes(Aead(under).encrypt(key.key, _label(key.side, key.generation)))


def _unbox(lock: Lock, box: bytes, under: bytes) -> bytes | None:
    try:
        return Aead(under).decrypt(box, _label(lock.side, lock.generation))
    except CryptoError:
        return None


def _label(side: Side, generation: int) -> bytes:
    return f"key {side} {generation}".encode()
