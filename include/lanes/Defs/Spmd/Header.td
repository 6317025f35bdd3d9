// Without Lanes, as in a stock clangd, macros give each call its type, so that
// code parses. Generating code for one is an error.

class StandIn<list<string> names, string value>
    : Lines<"#define lanes_{Op}(...) " # value, [Each<Op, !foreach(name, names, Word<name>)>]>;
class StandInOfType<list<string> names, string type>
    : StandIn<names, "((" # type # ")__lanes_missing(0, __VA_ARGS__))">;
class WithSizes<string name> {
  list<string> Names = [name] # !foreach(size, [8, 16, 32, 64], name # "_b" # size);
}

def : HeaderFile<"lanes/spmd.h", [
  Lines<[{
#ifndef __LANES_SPMD_H
#define __LANES_SPMD_H
#pragma clang system_header
#define LANES_READ 0
#define LANES_WRITE 1
#define LANES_NONTEMPORAL 0
#pragma lanes
#ifdef __LANES__
}]>,
  Marker,
  Lines<[{
#else
__UINTPTR_TYPE__ __lanes_missing(int, ...) __attribute__((__error__("<lanes/spmd.h> needs Lanes")));
}]>,
  StandIn<["gather", "load", "avg_up", "avg_down", "clz", "ctz"],
          "(*(__typeof__((0, __VA_ARGS__)) *)__lanes_missing(0, __VA_ARGS__))">,
  StandInOfType<["scatter", "store", "store_blend", "prefetch", "assume", "assert",
                 "restore_ftz"], "void">,
  StandInOfType<WithSizes<"all">.Names # ["any", "none", "is_constant"], "int">,
  StandInOfType<WithSizes<"movmsk">.Names, "unsigned long">,
  StandIn<["set_ftz"], "((unsigned)__lanes_missing(0))">,
  Lines<"#endif\n#endif">]>;
