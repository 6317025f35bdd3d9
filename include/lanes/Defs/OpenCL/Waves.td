// Moves and combines values of type T across the lanes of a wave.

// Moves. The hardware moves 32 bits at a time.

// Narrow values are combined as 32-bit ones. LLVM cannot spill half a register of a whole wave.
def Carried : Promoted<T>;

class Words<Term type> : Vec<u32, If<(eq (bitsIn type), 64), x2, Single>>;
class ToWords<Term type> : Fragment<(args $x), (select (eq (bitsIn type), 64),
    (bitcast Words<type>, $x), (convert u32, (bitcast Unsigned<type>, $x)))>;
class FromWords<Term type> : Fragment<(args Rest:$words), (seq (build Words<type>, $words):$all,
    (bitcast type, (select (eq (bitsIn type), 64), $all, (convert Unsigned<type>, $all))))>;

class ByWord<Operation move, Term type> : Fragment<(args $x, Rest:$how), (seq
    (ToWords<type> $x):$words,
    (FromWords<type> (forEach (lanesIn Words<type>):$i, (move (extract $words, $i), $how))))>;
class Move<string intrinsic, Term type = Carried> : ByWord<Call<"amdgcn." # intrinsic, u32>, type>;
class MoveOfTwo<string intrinsic> : Fragment<(args $x, $y, Rest:$how), (seq
    (ToWords<Carried> $x):$first, (ToWords<Carried> $y):$second,
    (FromWords<Carried> (forEach (lanesIn Words<Carried>):$i,
        (Call<"amdgcn." # intrinsic, u32> (extract $first, $i), (extract $second, $i), $how))))>;

def fromLane : Move<"readlane">;
// Reads lane ((own & keep) | set) ^ flip of the same 32 lanes.
def swizzle : Fragment<(args $x, $keep, $set, $flip),
    (Move<"ds.swizzle"> $x, (or $keep, (or (shl $set, 5), (shl $flip, 10))))>;

def ballot : Call<"amdgcn.ballot", u64>;
def activeLanes : Fragment<(args), (ballot (constant Bool, 1))>;
def countBits : Fragment<(args $bits), (convert u32, (Call<"ctpop", u64> $bits))>;
// Where the active lanes are the lowest, as in a wave that is not full.
def lastLane : Fragment<(args), (sub (countBits (activeLanes)), 1)>;

// Combinations, by the operation Op.

class Combining<Operation op, dag ofFloats, dag ofInts, string name = op.Name> : Word<name> {
  Operation Combine = op;
  dag Identity = (constant Carried, (select (isFloat), ofFloats, ofInts));
}
def Sum : Combining<add, (same 0), (same 0)>;
def Product : Combining<mul, (same 1), (same 1)>;
def Least : Combining<min, (same "inf"), (highest (bitsIn T), (isSigned))>;
def Greatest : Combining<max, (same "-inf"), (lowest (bitsIn T), (isSigned))>;
def combine : Fragment<(args $x, $y), (Field<Op, "Combine"> $x, $y)>;
def identity : Fragment<(args), (same Field<Op, "Identity">)>;
// The hardware can supply a zero by itself, which spares a register.
def identityIsZero : Fragment<(args), (eq (bitcast Unsigned<Carried>, (identity)), 0)>;

// Data-parallel primitives move within and between rows of 16 lanes. A lane gets the identity if
// its row is not among $rows, or if its source is inactive or off the row.
def dpp : Fragment<(args $x, $pattern, $rows),
    (MoveOfTwo<"update.dpp"> (identity), $x, $pattern, $rows, 0xf, (identityIsZero))>;
defvar Unmoved = 0xe4;
defvar SwapNeighbours = 0xb1;
defvar SwapPairs = 0x4e;
defvar FromAbove = 0x100; // Plus the distance.
defvar FromBelow = 0x110;
defvar FromBelowInWave = 0x138;
defvar MirrorRow = 0x140;
defvar MirrorHalfRow = 0x141;
defvar FromEndOfRowBelow = 0x142;
defvar FromLane31 = 0x143;
defvar FromStartOfRow = 0x150;
defvar AllRows = 0b1111;
defvar OddRows = 0b1010;
defvar UpperRows = 0b1100;

// How a GPU crosses lanes. The first that fits is used.
class Crossing<Term when> : Term<NAME> { Term When = AllOf<[OnHsa, when]>; }
def RowsOfWave32 : Crossing<AllOf<[Gfx10, Wave32]>>;
def RowsOfWave64 : Crossing<Gfx10>;
def Broadcasts : Crossing<Gfx8>;
def Swizzles : Crossing<Always>;

// Gives a family a lowering for each. That sees it as $gpu, and the family's x as $carried.
class OnEachCrossing<dag lowering> {
  list<On> Variants = !foreach(gpu, [RowsOfWave32, RowsOfWave64, Broadcasts, Swizzles],
      On<gpu.When, (seq (exactly), gpu:$gpu, (convert Carried, $x):$carried,
                        (convert T, lowering))>);
}

def takeIn : Fragment<(args $x, $pattern), (combine (dpp $x, $pattern, AllRows), $x)>;
// Each lane combines all those of its row that lie in one direction.
def alongRows : Fragment<(args $x, $direction),
    !foldl((same $x), [1, 2, 4, 8], partial, distance,
           (takeIn partial, (add $direction, distance)))>;

// One lane of the other row in the same 32, or else the identity.
def fromOtherRow : Fragment<(args $x, $lane), (seq (mul $lane, 0x11111111):$picks,
    (MoveOfTwo<"permlanex16"> (identity), $x, $picks, $picks, 0, (identityIsZero)))>;

// A pair of scans is the inclusive and the exclusive one. All of them read only lower lanes, so a
// wave need not be full.
def inclusive : Fragment<(args $scans), (nth $scans, 0)>;
def exclusive : Fragment<(args $scans), (nth $scans, 1)>;
def carry : Fragment<(args $below, $scans),
    (args (combine $below, (inclusive $scans)), (combine $below, (exclusive $scans)))>;

def scanByRows : Fragment<(args $x, $isWave64), (seq
    (alongRows $x, FromBelow):$inRow,
    (carry (dpp (fromOtherRow $inRow, 15), Unmoved, OddRows),
           (args $inRow, (dpp $inRow, (add FromBelow, 1), AllRows))):$inHalf,
    (select $isWave64,
            (carry (dpp (fromLane (inclusive $inHalf), 31), Unmoved, UpperRows), $inHalf),
            $inHalf))>;

def scanByBroadcasts : Fragment<(args $x), (seq
    (alongRows $x, FromBelow):$inRow,
    (combine (dpp $inRow, FromEndOfRowBelow, OddRows), $inRow):$inHalf,
    (combine (dpp $inHalf, FromLane31, UpperRows), $inHalf):$inWave,
    (args $inWave, (dpp $inWave, FromBelowInWave, AllRows)))>;

// A step of Sklansky's scan: the upper half of each block of 2 * $half lanes takes in the total of
// the lower half.
def swizzleStep : Fragment<(args $scans, $lane, $half), (seq
    (select (eq $half, 32), (fromLane (inclusive $scans), 31),
            (swizzle (inclusive $scans), (and (mul $half, -2), 31), (sub $half, 1), 0)):$below,
    (carry (select (ne (and $lane, $half), 0), $below, (identity)), $scans))>;
def scanBySwizzles : Fragment<(args $x), (seq (laneId):$lane,
    !foldl((args $x, (identity)), [1, 2, 4, 8, 16, 32], scans, half,
           (swizzleStep scans, $lane, half)))>;

def scanWave : Fragment<(args $gpu, $x),
    (select (is $gpu, Swizzles), (scanBySwizzles $x),
    (select (is $gpu, Broadcasts), (scanByBroadcasts $x),
            (scanByRows $x, (is $gpu, RowsOfWave64))))>;

// The first lane of a row is active if any is, so the totals gather there.
def reduceByRows : Fragment<(args $x), (seq (alongRows $x, FromAbove):$totals,
    (combine (dpp $totals, FromStartOfRow, AllRows), (fromOtherRow $totals, 0)))>;

// Of the lanes from 0 to $last.
def reduceWave : Fragment<(args $gpu, $x, $last),
    (select (is $gpu, RowsOfWave32), (reduceByRows $x),
    (select (is $gpu, RowsOfWave64),
            (seq (reduceByRows $x):$halves,
                 (combine (fromLane $halves, 0),
                          (select (ge $last, 32), (fromLane $halves, 32), (identity)))),
            (fromLane (inclusive (scanWave $gpu, $x)), $last)))>;

// Where each block of $size lanes agrees on $x, the value of the block beside it.
def fromNextBlock : Fragment<(args $gpu, $x, $size),
    (select (and (is $gpu, [RowsOfWave32, RowsOfWave64]), (eq $size, 16)), (fromOtherRow $x, 0),
    (select (or (is $gpu, Swizzles), (eq $size, 16)), (swizzle $x, 31, 0, $size),
            (dpp $x, (select (lt $size, 4), (select (eq $size, 1), SwapNeighbours, SwapPairs),
                                            (select (eq $size, 4), MirrorHalfRow, MirrorRow)),
                 AllRows)))>;

// Between these two, inactive lanes take part too, and start with the identity.
def inAllLanes : Fragment<(args $x), (MoveOfTwo<"set.inactive"> $x, (identity))>;
def backInActiveLanes : Move<"strict.wwm">;
