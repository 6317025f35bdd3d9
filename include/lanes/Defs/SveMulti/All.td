// The part of arm_sve.h that came with SVE2.1, SVE2.2, SME and SME2.
