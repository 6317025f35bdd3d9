// An SPMD access has thousands of overloads, which Clang is not made for.

#ifndef LANES_SPMD_MANYOVERLOADS_H
#define LANES_SPMD_MANYOVERLOADS_H

namespace clang {
class FunctionDecl;
class Sema;
} // namespace clang

namespace lanes::spmd {

/// Makes one more overload of an SPMD builtin visible in constant time, where
/// Clang would compare it with each of the others. Fails if \p Function is none
/// or needs that comparison. Also keeps a bad call from listing them all.
bool addOverload(clang::Sema &S, clang::FunctionDecl &Function);

} // namespace lanes::spmd

#endif
