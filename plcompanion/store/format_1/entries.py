"""Gives the entries of format 1 their ids, and has each name what it once meant by its position."""

import json
from collections import Counter as Tally
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b

from plcompanion.engine.journal.entries import Entry, is_independent
from plcompanion.games.platoon_leader.state.agreement import Agreement, HouseRule
from plcompanion.store.format_1 import keys
from plcompanion.store.format_1.wording import Record, keyed_answer, keyed_fact

_BY_A_SIDE = ("HandedOver", "LockInChanged", "PassphraseLost", "RecordsOpened", "Revealed")


def migrated_agreement(terms: str) -> str:
    agreement = json.loads(terms)
    return json.dumps(agreement | {"house_rules": [rule.replace(" ", "_") for rule in agreement["house_rules"]]})


def id_from(*texts: str) -> str:
    return "old." + blake2b("".join(texts).encode(), digest_size=8).hexdigest()


def migrated_records(lines: Iterable[str], agreement: Agreement, public_ids: Sequence[str] = ()) -> Iterator[Record]:
    """One for each line, in order. Two copies of a save get the same ids for as long as their journals agree."""
    one_trap_level = HouseRule.BOOBY_TRAPS_AS_PRINTED in agreement.house_rules
    standing: list[Record] = []
    entry_id, losses = "", Tally[str]()
    for line in lines:
        old = json.loads(line)
        follows = public_ids[old["follows"] - 1] if old.get("follows") else ""
        entry_id = id_from(entry_id, follows, line)
        new = {name: old[name] for name in old.keys() & {"role", "scenario", "step", "closes"}}
        new["id"], new["audience"] = entry_id, "public" if old["audience"] == "table" else old["audience"]
        new["facts"] = [(name, keyed_fact(name, fact)) for name, fact in old["facts"]]
        for fact in (fact for name, fact in new["facts"] if name == "PassphraseLost"):
            losses[fact["side"]] += 1
            fact["generation"], fact["in_force"] = losses[fact["side"]], losses[fact["side"]] + 1
        if (question := old.get("key")) and question != "announce":  # Nobody is asked for that any more.
            new["question"] = keys.MARKS.get(question, question)
            new["answer"] = keyed_answer(question, old.get("answer"), one_trap_level=one_trap_level)
        if "errand" in old:
            new["subject"] = old["errand"].split("|") if old["errand"] else []
        if follows:
            new["follows"] = follows
        if new["role"] in ("undo", "restart"):
            new["cancels"] = _cancel(standing, new)
        elif new["role"] != "dice":
            if "step" in new:
                new["run"] = entry_id if old.get("opens") else _latest_run(standing, new["step"])
            standing.append(new)
        yield dict(new)


def for_merging(public: Iterable[Entry]) -> Iterator[Entry]:
    """Marks the entries that are off the main line, and those that a side put on record.

    Each also names the one before it. A sealed record counts its way along this journal, which a merge may add to.
    """
    follows = ""
    for length, entry in enumerate(public, start=1):
        sides = (vars(fact)["side"] for fact in entry.facts if type(fact).__name__ in _BY_A_SIDE)
        order = length if is_independent(entry.role, entry.facts) else 0
        yield replace(entry, by=next(sides, None), order=order, follows=follows)
        follows = entry.id


def _latest_run(standing: list[Record], step: str) -> str:
    for earlier in reversed(standing):
        if earlier.get("step") == step:
            return str(earlier["run"])
    raise LookupError("That step was never begun.")


def _cancel(standing: list[Record], canceller: Record) -> list[str]:
    """An undo took the last answer or action with its sequels, and a restart the latest run of its step."""
    if canceller["role"] == "restart":
        run = _latest_run(standing, canceller["step"])
        since = _pop_back_to(standing, lambda earlier: earlier["id"] == run)
        cancelled = [earlier["id"] for earlier in since if earlier.get("run") == run]
    else:
        since = _pop_back_to(standing, lambda earlier: earlier["role"] in ("answer", "action"))
        cancelled = [earlier["id"] for earlier in since if earlier["role"] != "reference"]
    standing += (earlier for earlier in since if earlier["id"] not in cancelled)
    return cancelled


def _pop_back_to(standing: list[Record], is_first: Callable[[Record], bool]) -> list[Record]:
    popped = [standing.pop()]
    while not is_first(popped[-1]):
        popped.append(standing.pop())
    return popped[::-1]
