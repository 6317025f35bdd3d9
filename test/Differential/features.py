"""The features, streaming mode and ZA or ZT0 state that a caller needs."""
import functools
import itertools

from Differential.calls import MODES, Call, Caller, caller_with, smallest_caller
from Differential.report import Difference


def removals(needs):
    """Each feature alone, and each smallest set whose loss breaks every alternative."""
    breaking = {frozenset(choice) for choice in itertools.product(*needs)}
    smallest = {each for each in breaking if not any(other < each for other in breaking)}
    singles = {frozenset([feature]) for term in needs for feature in term}
    return sorted(tuple(sorted(each)) for each in smallest | singles if each)


@functools.cache
def callers(needs, state, smallest, everything):
    """The poorest callers that may be accepted, and the richest that may be rejected."""
    found = [caller_with(term, mode, state) for term in needs for mode in MODES]
    everything += tuple(each for term in needs for each in term if each not in everything)
    for without in removals(needs):
        has_sme = "sme" not in without
        keeps_state = has_sme and not (state == "zt0" and "sme2" in without)
        found += [Caller(everything, without, mode, state * keeps_state, has_everything=True)
                  for mode in MODES if has_sme or mode != "streaming"]
    if state:
        found += [caller_with(smallest.features, smallest.mode, other)
                  for other in ("", "za", "zt0")]
    return list(dict.fromkeys([smallest, *found]))


def check_features(sweep):
    everything = tuple(sorted({"sve", "sme"} | {
        feature for each in sweep.intrinsics for term in each.needs for feature in term
        if not feature.startswith("v8")}))
    trials = []
    for each in sweep.sample:
        statement = Call(each, sweep.constants[each][0]).statement()
        trials += [(each, (caller, statement))
                   for caller in callers(each.needs, each.state, smallest_caller(each), everything)]
    probes = [probe for _, probe in trials]
    theirs = sweep.stock.call_errors(probes, generate_code=True)
    ours = sweep.lanes.call_errors(probes, generate_code=True)
    wrong = {}
    for (intrinsic, (caller, _)), their_error, our_error in zip(trials, theirs, ours):
        # Stock Clang overlooks the mode for NEON intrinsics that are inline functions.
        may_be_stricter = caller.mode != "normal" and intrinsic.name.startswith("v")
        if bool(their_error) != bool(our_error) and not (our_error and may_be_stricter):
            wrong.setdefault(intrinsic.name, []).append(
                f"should {'reject' if their_error else 'accept'} {caller} "
                f"({their_error or our_error})")
    for name, details in wrong.items():
        yield Difference("feature", name, "\n    ".join(details[:3]))
    sweep.count("callers tried", len(trials))
