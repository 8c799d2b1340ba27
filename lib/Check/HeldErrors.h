// Keeps the first error, and shows no diagnostic.

#ifndef TOSA_REWRITE_CHECK_HELDERRORS_H
#define TOSA_REWRITE_CHECK_HELDERRORS_H

#include "Observe/Places.h"
#include "mlir/IR/Diagnostics.h"

namespace tosa_rewrite::check {

struct HeldErrors : mlir::ScopedDiagnosticHandler {
  explicit HeldErrors(mlir::MLIRContext *context)
      : ScopedDiagnosticHandler(context) {
    setHandler([this](mlir::Diagnostic &diagnostic) {
      if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error &&
          first.empty())
        first = placeOf(diagnostic.getLocation()) + ": " + diagnostic.str();
    });
  }
  std::string first;
};

} // namespace tosa_rewrite::check

#endif
