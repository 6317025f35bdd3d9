"""Calls whose operands LLVM can fold: constants, splats, and one value twice."""
import dataclasses
import re

from Meanings.cases import BY_FFR, FFR_OFFSET, VALUE_TYPE, Case

INTEGERS = ["0", "1", "2", "-1", "(1ull << {top})", "((1ull << {top}) - 1)", "{top}", "{top} + 1",
            "-{top} - 1", "-2"]
FLOATS = ["0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "__builtin_inf()", "-__builtin_inf()",
          '__builtin_nan("")', "65504.0"]
PREDICATES = ["svptrue_b8()", "svpfalse()", "svptrue_b16()", "svptrue_b32()", "svptrue_b64()",
              "svptrue_pat_b{bits}(SV_VL1)", "svptrue_pat_b{bits}(SV_VL2)",
              "svptrue_pat_b{bits}(SV_MUL3)", "svptrue_pat_b8(SV_VL16)", "svdupq_b64(1, 0)"]
ALL_TRUE = "svptrue_b{bits}()"


def loaded(index, kind):
    return f"*({kind} *)in[{index}]"


def filled(kind, number):
    """A value of the type `kind` with `number` in every lane."""
    is_scalable, element, width, lanes, _ = VALUE_TYPE.fullmatch(kind).groups()
    scalar = f"({element}{width}_t)({number})"
    if is_scalable:
        return f"svdup_n_{re.match('bf|[uf]|', element)[0] or 's'}{width}({scalar})"
    return f"({kind}){{{', '.join([scalar] * int(lanes))}}}" if lanes else scalar


def values(case, index):
    """What may stand for one argument. The first of a predicate's is all true."""
    kinds = case.call.intrinsic.parameters
    kind, shape = kinds[index], case.arguments()[index]
    twins = [loaded(other, kind) for other in range(index)
             if kinds[other] == kind and "*" not in kind]
    if shape.letter in "PQ" and kind == "svbool_t":
        bits = 8 * min(8, max(each.lane_bytes for each in [case.result, *case.arguments()]
                              if each.letter in "IFBP"))
        return [each.format(bits=bits) for each in [ALL_TRUE, *PREDICATES]] + twins
    found = VALUE_TYPE.fullmatch(kind)
    if kind == "bool":
        return ["0", "1"]
    if not found or found[5] or found[1] and found[4] or found[2] == "mfloat":
        return []
    if shape.letter in "usv":
        steps = [f"svindex_{'us'['uint' not in kind]}{found[3]}(0, {step})"
                 for step in (1, 2) if found[1]]
        return [filled(kind, "0"), filled(kind, "1"), *steps]
    if shape.letter not in "IFB":
        return []
    top = min(int(found[3]), 64) - 1
    numbers = [each.format(top=top) for each in INTEGERS] if shape.letter == "I" else FLOATS
    splat = loaded(index, f"{found[2]}{found[3]}_t")
    return [filled(kind, each) for each in [*numbers, splat]] + twins


@dataclasses.dataclass(frozen=True)
class FoldedCase(Case):
    given: tuple = ()  # Pairs of a position and the text of its argument.

    def __str__(self):
        return self.call.text(lambda index, kind: dict(self.given).get(index, "_"))

    def argument(self, index, kind):
        return dict(self.given).get(index) or super().argument(index, kind)

    def given_governor(self):
        position, lane_bytes = super().governor()
        return lane_bytes and dict(self.given).get(position)

    def governor(self):
        """The driver finds a predicate that it did not make in the place of the FFR."""
        position, lane_bytes = super().governor()
        return BY_FFR if self.given_governor() else position, lane_bytes

    def statement(self):
        text = super().statement()
        if predicate := self.given_governor():
            text += f" *(svbool_t *)(out + {FFR_OFFSET}) = {predicate};"
        return text


def foldings(case, random):
    """Each value of each argument, alone and under an all-true predicate, and some mixtures."""
    intrinsic = case.call.intrinsic
    choices = {index: found for index in range(len(intrinsic.parameters))
               if index not in intrinsic.immediates and (found := values(case, index))}
    governing = next((index for index in choices if intrinsic.parameters[index] == "svbool_t"),
                     None)
    lists = [{index: value} for index, found in choices.items() for value in found]
    if governing is not None:
        lists += [{governing: choices[governing][0], **each}
                  for each in lists if governing not in each]
    if len(choices) > 1:
        lists += [{index: random.choice(found) for index, found in choices.items()}
                  for _ in range(8)]
    return [tuple(each.items()) for each in lists]
