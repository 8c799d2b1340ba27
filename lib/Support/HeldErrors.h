// For code that tries something which may fail, and does not want MLIR to print
// why. While a `HeldErrors` lives, it keeps the first error of its thread for
// the caller to read, and shows none of that thread's diagnostics.

#ifndef TOSA_REWRITE_SUPPORT_HELDERRORS_H
#define TOSA_REWRITE_SUPPORT_HELDERRORS_H

#include "Support/Places.h"
#include "mlir/IR/Diagnostics.h"

#include <thread>

namespace tosa_rewrite {

struct HeldErrors : mlir::ScopedDiagnosticHandler {
  explicit HeldErrors(mlir::MLIRContext *context)
      : ScopedDiagnosticHandler(context),
        place(mlir::UnknownLoc::get(context)) {
    setHandler([this, owner = std::this_thread::get_id()](
                   mlir::Diagnostic &diagnostic) {
      if (std::this_thread::get_id() != owner)
        return mlir::failure();
      if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error &&
          message.empty()) {
        place = diagnostic.getLocation();
        message = diagnostic.str();
      }
      return mlir::success();
    });
  }

  std::string withPlace() const {
    return message.empty() ? "" : placeOf(place) + ": " + message;
  }

  mlir::Location place;
  std::string message;
};

} // namespace tosa_rewrite

#endif
