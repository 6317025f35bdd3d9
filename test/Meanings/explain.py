"""Shows the first round in which a case went wrong."""
from Meanings.cases import Shape

SHOWN_LANES = 16


def lanes(text, shape):
    data = bytes.fromhex(text)[:shape.size]
    if shape.letter in "PQM":
        return [str(byte >> bit & 1) for byte in data for bit in range(8)]
    step = 8 if shape.letter == "*" else shape.lane_bytes
    return [data[start:start + step][::-1].hex() for start in range(0, len(data), step)]


def window(values, place):
    """The lanes around `place`, which is a fraction of the way along."""
    width = SHOWN_LANES * (4 if values and len(values[0]) == 1 else 1)
    first = int(place * len(values)) // width * width
    return f"from lane {first}: " * bool(first) + " ".join(values[first:first + width])


def explain(case, expected, actual):
    """`expected` and `actual` are the driver's lines for each round."""
    wrong = [(theirs.split(" "), ours.split(" "))
             for theirs, ours in zip(expected, actual) if theirs != ours]
    if not wrong:
        return "the rounds agree when run again"
    theirs, ours = wrong[0]
    lines, place = [f"{len(wrong)} of {len(expected)} rounds differ"], 0
    if theirs[0] != ours[0]:
        lines.append(f"expected: {theirs[0]}; actual: {' '.join(ours[:1 if ours[2:] else 2])}")
    else:
        outputs = {"result": case.result, "FFR": Shape("P", 1, 32), "memory": Shape("I", 1, 4096)}
        for (what, shape), right, found in zip(outputs.items(), theirs[1:], ours[1:]):
            if right != found:
                right, found = lanes(right, shape), lanes(found, shape)
                lane = [one == other for one, other in zip(right, found)].index(False)
                lines += [f"lane {lane} of the {what}",
                          f"expected   {window(right, lane / len(right))}",
                          f"actual     {window(found, lane / len(right))}"]
                place = lane / len(right) * (what != "memory")
    lines += [f"argument {index + 1} {window(lanes(text, shape), place)}"
              for index, (text, shape) in enumerate(zip(theirs[4:], case.arguments()))
              if index not in case.call.intrinsic.immediates]
    return "\n      ".join(lines)
