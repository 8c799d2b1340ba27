// The one way in which a tool writes files: never over one that it reads, and
// all or none.
//
// A tool first names what it reads, and reserves what it will write, so that a
// clash is refused before any work. `write` fills a temporary file beside each
// target, and `commit` moves them all into place. Without that, none is left.

#ifndef TOSA_REWRITE_TOOLS_OUTPUTS_H
#define TOSA_REWRITE_TOOLS_OUTPUTS_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/LogicalResult.h"

#include <string>
#include <vector>

namespace tosa_rewrite {

class Outputs {
public:
  using Writer = llvm::function_ref<mlir::LogicalResult(llvm::raw_ostream &)>;

  Outputs() = default;
  Outputs(const Outputs &) = delete;
  Outputs &operator=(const Outputs &) = delete;
  ~Outputs() { discard(); }

  /// Nothing that is reserved from now on may be `path`, which messages call
  /// `what`.
  void protect(llvm::StringRef path, llvm::StringRef what);
  /// Fails, with an error, if `flag` would write over a protected file. If not,
  /// `path` is protected in turn. An empty one is no output.
  mlir::LogicalResult reserve(llvm::StringRef flag, llvm::StringRef path,
                              llvm::StringRef what);

  /// For a reserved path. `-` is standard output. That, a device or a pipe
  /// cannot wait for `commit`, and is written at once.
  mlir::LogicalResult write(llvm::StringRef path, Writer writer);
  mlir::LogicalResult commit();
  void discard();

private:
  struct Protected {
    std::string path, what;
  };
  struct Staged {
    std::string path, temporary, target;
  };

  std::vector<Protected> protectedFiles;
  std::vector<Staged> staged;
};

/// Fails, with an error, if what was printed to standard output is lost.
mlir::LogicalResult flushStandardOutput();

} // namespace tosa_rewrite

#endif
