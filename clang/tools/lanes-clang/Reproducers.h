// Runs the driver's jobs, and has it write a reproducer where one is due.

#ifndef LANES_DRIVER_REPRODUCERS_H
#define LANES_DRIVER_REPRODUCERS_H

namespace clang::driver {
class Compilation;
class Driver;
} // namespace clang::driver

namespace lanes {

/// Gives the program's exit status.
int runWithReproducers(clang::driver::Driver &TheDriver,
                       clang::driver::Compilation &Jobs);

} // namespace lanes

#endif
