"""The values that each immediate accepts."""
import re

from Differential.calls import Call, smallest_caller
from Differential.report import Difference

VARIABLE = "*(int *)p"
ALWAYS_TRIED = {-1, 0, 1, 2, 3, 4, 8, 90, 180, 270}
FAR_OUT = 100000


def probe(intrinsic, constants):
    return smallest_caller(intrinsic), Call(intrinsic, tuple(constants)).statement()


def replaced(values, position, value):
    return [*values[:position], value, *values[position + 1:]]


def values_to_try(error):
    """Surrounds the numbers in stock Clang's complaint about a value that is far out."""
    numbers = [int(each) for each in re.findall(r"-?\b\d+\b", error) if int(each) != FAR_OUT]
    low, high = min(numbers, default=0), max(numbers, default=16)
    if "valid range" not in error:
        return sorted(ALWAYS_TRIED | {*numbers, high + 1, 2 * high, 5, 6, 16, 45, 360})
    middle = (low + high) // 2
    inside = (range(low, high) if high - low <= 32
              else [low, low + 1, low + 2, middle, middle + 1, high - 2, high - 1])
    return sorted({-1, 0, low - 1, *inside, high, high + 1, high + 2, 2 * high + 1})


def valid_constants(stock, intrinsics):
    """Finds one list of constants that stock Clang accepts for each intrinsic."""
    found = {each: [0] * len(each.immediates) for each in intrinsics}
    pending = [each for each in intrinsics if each.immediates]
    # At most one immediate of an intrinsic refuses zero.
    for value in (0, 1, 90, 2, 4):
        trials = [(each, replaced(found[each], position, value))
                  for each in pending for position in range(len(each.immediates))]
        errors = stock.call_errors([probe(*trial) for trial in trials])
        solved = dict(trial for trial, error in zip(trials, errors) if not error)
        found.update(solved)
        pending = [each for each in pending if each not in solved]
    if pending:
        raise SystemExit(f"stock Clang accepts no call of {[each.name for each in pending]}")
    return found


def survey(stock, intrinsics):
    """Maps each intrinsic to a list with, for each immediate, {value: is accepted}."""
    valid = valid_constants(stock, intrinsics)
    slots = [(each, position) for each in intrinsics for position in range(len(each.immediates))]

    def errors(trials):
        return stock.call_errors([probe(each, replaced(valid[each], position, value))
                                  for each, position, value in trials])

    complaints = errors([(*slot, FAR_OUT) for slot in slots])
    trials = [(*slot, value) for slot, complaint in zip(slots, complaints)
              for value in [*values_to_try(complaint or ""), VARIABLE]]
    verdicts = {each: [{} for _ in each.immediates] for each in intrinsics}
    for (each, position, value), error in zip(trials, errors(trials)):
        verdicts[each][position][value] = not error
    return verdicts


def accepted(verdicts):
    return [[value for value, is_accepted in each.items() if is_accepted and value != VARIABLE]
            for each in verdicts]


def representatives(values):
    """Every lane index or choice; both ends and the middle of a longer range."""
    is_short = len(values) <= 4 or values[0] == 0 and values[-1] < 16
    return values if is_short else [values[0], values[len(values) // 2], values[-1]]


def constant_lists(verdicts):
    """Lists of constants in which each immediate takes each of its representative values."""
    choices = [representatives(values) for values in accepted(verdicts)]
    return [tuple(values[(row + position) % len(values)] for position, values in enumerate(choices))
            for row in range(max(map(len, choices), default=1))]


def common_verdicts(lanes, intrinsic, verdicts):
    """Keeps the values that Lanes accepts too."""
    valid = [values[0] for values in accepted(verdicts)]
    common = []
    for position, values in enumerate(accepted(verdicts)):
        errors = lanes.call_errors([probe(intrinsic, replaced(valid, position, value))
                                    for value in values])
        common.append({value: not error for value, error in zip(values, errors)})
    return common


def constants_to_call(sweep, intrinsic):
    verdicts = sweep.verdicts[intrinsic]
    if sweep.has_exception(intrinsic.name, "immediate"):
        verdicts = common_verdicts(sweep.lanes, intrinsic, verdicts)
    return constant_lists(verdicts)


def check_immediates(sweep):
    trials = []
    for intrinsic in sweep.sample:
        verdicts = sweep.verdicts[intrinsic]
        valid = [values[0] for values in accepted(verdicts)]
        trials += [(Call(intrinsic, tuple(replaced(valid, position, value)), name), position,
                    value, is_accepted)
                   for position, each in enumerate(verdicts) for value, is_accepted in each.items()
                   for name in intrinsic.spellings]
    errors = sweep.lanes.call_errors([(smallest_caller(call.intrinsic), call.statement())
                                      for call, *_ in trials])
    wrong = {}
    for (call, position, value, is_accepted), error in zip(trials, errors):
        if is_accepted == bool(error):
            key = call.intrinsic, position, "accept" if is_accepted else "reject"
            wrong.setdefault(key, {})["a variable" if value == VARIABLE else str(value)] = error
    for (intrinsic, position, verb), values in wrong.items():
        error = next(iter(values.values()))
        yield Difference("immediate", intrinsic.name,
                         f"argument {intrinsic.immediates[position] + 1} should {verb} "
                         + ", ".join(values) + f" ({error})" * bool(error))
    sweep.count("immediates tried", len(trials))
