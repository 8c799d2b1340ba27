// Keeps the first error of this thread, and shows none of its diagnostics.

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
