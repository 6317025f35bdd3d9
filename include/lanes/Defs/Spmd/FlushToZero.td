// Flushing of subnormal numbers. The state that a program keeps holds only the
// bits that control this, so restoring it leaves flags and rounding alone.

def temporary : Native<"spmdTemporary">; // (temporary Type): a pointer to one
// As a Call, which arithmetic does not cross.
def switchMode : Native<"spmdSwitchMode">; // (switchMode "intrinsic", Void, operands)

// The bits `used` of a control register matter, and `flushing` is their value then.
class Control<Term when, int used, int flushing, dag get, dag set> {
  Term When = when;
  dag Save = (seq get:$old, (Fragment<(args $new), set> (or (and $old, !xor(used, -1)), flushing)),
                  (and $old, used));
  dag Restore = (Fragment<(args $new), set> (or (and get, !xor(used, -1)), (and $state, used)));
}

defvar FpcrFZ = 0x1000000;
defvar MxcsrFtzDaz = 0x8040;
// Bits 4 to 7 of the MODE register allow subnormal inputs and results.
defvar ModeDenorm = !or(1, !shl(4, 6), !shl(3, 11));

defvar Controls = [
  Control<OnAArch64, FpcrFZ, FpcrFZ,
          (convert u32, (Call<"aarch64.get.fpcr", u64>)),
          (switchMode "aarch64.set.fpcr", Void, (convert u64, $new))>,
  Control<AnyOf<[Arch<"x86_64">, AllOf<[Arch<"i386">, Feature<"sse2">]>]>, MxcsrFtzDaz, MxcsrFtzDaz,
          (seq (temporary u32):$slot, (Call<"x86.sse.stmxcsr", Void> $slot), (load u32, $slot)),
          (seq (temporary u32):$slot, (store $new, $slot),
               (switchMode "x86.sse.ldmxcsr", Void, $slot))>,
  Control<Arch<"amdgcn">, 0xf, 0,
          (Call<"amdgcn.s.getreg", u32> ModeDenorm),
          (switchMode "amdgcn.s.setreg", Void, ModeDenorm,
                      (Call<"amdgcn.readfirstlane", u32> $new))>];

def : Family<"lanes_set_ftz", "Flushes subnormal numbers to zero, and gives the earlier state."> {
  let Returns = u32;
  let Takes = (args);
  let Variants = !foreach(control, Controls, On<control.When, control.Save>);
}

def : Family<"lanes_restore_ftz", "Goes back to a state that lanes_set_ftz gave."> {
  let Returns = Void;
  let Takes = (args u32:$state);
  let Variants = !foreach(control, Controls, On<control.When, control.Restore>);
}
