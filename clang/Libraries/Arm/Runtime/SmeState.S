// The SME support routines of the AAPCS64, for Linux systems whose libgcc lacks
// them. Callers keep nearly every register live, so each says which it may use.

        .arch armv9-a+sme2

#define AT_HWCAP 16
#define AT_HWCAP2 26
#define HWCAP_SVE_BIT 22
#define HWCAP2_SME_BIT 23
#define HWCAP2_SME2_BIT 37

#define SVCR_SM_BIT 0
#define SVCR_ZA_BIT 1

// A TPIDR2 block.
#define BLOCK_BUFFER 0
#define BLOCK_SLICES 8
#define BLOCK_RESERVED_BITS 16 // Of the second word: all but the slices.

// The buffer of __arm_sme_save, which starts with a TPIDR2 block.
#define SAVED_IS_VALID 16
#define SAVED_ZT0 32
#define SAVED_ZA 96

// Weak, so that any which the system or the program does have comes first.
.macro routine name
        .weak \name
        .hidden \name
        .variant_pcs \name
        .type \name, %function
        .p2align 2
\name:
        .cfi_startproc
        bti c
.endm

.macro end name
        .cfi_endproc
        .size \name, . - \name
.endm

// Uses x16.
.macro branch_without word, bit, label
        adrp x16, \word
        ldr x16, [x16, :lo12:\word]
        tbz x16, \bit, \label
.endm

// Branches unless ZA is on and no lazy save is pending. Uses x16.
.macro branch_unless_active label
        branch_without hwcap2, HWCAP2_SME_BIT, \label
        mrs x16, svcr
        tbz x16, SVCR_ZA_BIT, \label
        mrs x16, tpidr2_el0
        cbnz x16, \label
.endm

// Stores or loads the slices that the TPIDR2 block at x16 asks for. Uses x15 to
// x17.
.macro transfer_slices instruction
        ldr x17, [x16, BLOCK_BUFFER]
        ldr x16, [x16, BLOCK_SLICES]
        lsr x15, x16, BLOCK_RESERVED_BITS
        cbnz x15, .Labort
        cbz x17, .Ltransferred\@
.Lnext\@:
        cmp w15, w16
        b.eq .Ltransferred\@
        \instruction za[w15, 0], [x17]
        addsvl x17, x17, 1
        add w15, w15, 1
        b .Lnext\@
.Ltransferred\@:
.endm

// Uses x15 to x17.
.macro commit_lazy_save
        mrs x16, tpidr2_el0
        cbz x16, .Lcommitted\@
        transfer_slices str
.Lcommitted\@:
.endm

        .text

// May use x0, x1, x16 and x17.
routine __arm_sme_state
        mov x0, 0
        mov x1, 0
        branch_without hwcap2, HWCAP2_SME_BIT, 1f
        mrs x0, svcr
        and x0, x0, (1 << SVCR_SM_BIT) | (1 << SVCR_ZA_BIT)
        orr x0, x0, 3 << 62 // SME and TPIDR2_EL0 are both there.
        mrs x1, tpidr2_el0
1:      ret
end __arm_sme_state

// These three may use x14 to x17.
routine __arm_tpidr2_save
        branch_without hwcap2, HWCAP2_SME_BIT, 1f
        commit_lazy_save
1:      ret
end __arm_tpidr2_save

routine __arm_za_disable
        branch_without hwcap2, HWCAP2_SME_BIT, 1f
        commit_lazy_save
        msr tpidr2_el0, xzr
        smstop za
1:      ret
end __arm_za_disable

routine __arm_tpidr2_restore
        mrs x16, tpidr2_el0
        cbnz x16, .Labort
        mov x16, x0
        transfer_slices ldr
        ret
.Labort:
        brk 1
end __arm_tpidr2_restore

// The rest may use x0, x16 and x17.
routine __arm_get_current_vg
        branch_without hwcap2, HWCAP2_SME_BIT, 1f
        mrs x16, svcr
        tbnz x16, SVCR_SM_BIT, 2f
1:      mov x0, 0
        branch_without hwcap, HWCAP_SVE_BIT, 3f
2:      cntd x0
3:      ret
end __arm_get_current_vg

routine __arm_sme_state_size
        mov x0, SAVED_ZA
        branch_unless_active 1f
        rdsvl x16, 1
        madd x0, x16, x16, x0
1:      ret
end __arm_sme_state_size

routine __arm_sme_save
        tst x0, 15
        b.ne .Labort
        str xzr, [x0, SAVED_IS_VALID]
        branch_unless_active 2f
        branch_without hwcap2, HWCAP2_SME2_BIT, 1f
        add x16, x0, SAVED_ZT0
        str zt0, [x16]
1:      add x16, x0, SAVED_ZA
        rdsvl x17, 1
        stp x16, x17, [x0, BLOCK_BUFFER]
        str x17, [x0, SAVED_IS_VALID]
        msr tpidr2_el0, x0
2:      ret
end __arm_sme_save

routine __arm_sme_restore
        tst x0, 15
        b.ne .Labort
        ldr x16, [x0, SAVED_IS_VALID]
        cbz x16, 3f
        branch_without hwcap2, HWCAP2_SME_BIT, .Labort
        branch_unless_active 1f
        b .Labort
1:      smstart za
        mrs x16, tpidr2_el0
        cbnz x16, 2f
        // The save was committed. Only w12 to w15 can count slices.
        str x15, [sp, -16]!
        .cfi_adjust_cfa_offset 16
        mov x16, x0
        transfer_slices ldr
        ldr x15, [sp], 16
        .cfi_adjust_cfa_offset -16
2:      msr tpidr2_el0, xzr
        branch_without hwcap2, HWCAP2_SME2_BIT, 3f
        add x16, x0, SAVED_ZT0
        ldr zt0, [x16]
3:      ret
end __arm_sme_restore

// The routines cannot call the C library, so this asks it once, before any
// constructor of the program's.
.macro remember type, word
        mov x0, \type
        bl getauxval
        adrp x1, \word
        str x0, [x1, :lo12:\word]
.endm

        .type read_hwcaps, %function
read_hwcaps:
        .cfi_startproc
        paciasp
        .cfi_negate_ra_state
        stp x29, x30, [sp, -16]!
        .cfi_def_cfa_offset 16
        .cfi_offset x29, -16
        .cfi_offset x30, -8
        mov x29, sp
        remember AT_HWCAP, hwcap
        remember AT_HWCAP2, hwcap2
        ldp x29, x30, [sp], 16
        .cfi_def_cfa_offset 0
        .cfi_restore x29
        .cfi_restore x30
        autiasp
        .cfi_negate_ra_state
        ret
end read_hwcaps

        .section .init_array.00000, "aw", %init_array
        .p2align 3
        .xword read_hwcaps

        .bss
        .p2align 3
hwcap:  .skip 8
hwcap2: .skip 8

        .section .note.GNU-stack, "", %progbits

// One object without this note would turn branch protection off for a program.
        .section .note.gnu.property, "a", %note
        .p2align 3
        .word 4, 16, 5 // The sizes of the name and the property, and its type.
        .asciz "GNU"
        .word 0xc0000000, 4, 7, 0 // AArch64's features: BTI, PAC and GCS.
