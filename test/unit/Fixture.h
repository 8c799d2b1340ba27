// What the unit tests share: a context, and a way to call a native.

#ifndef TOSA_REWRITE_TEST_FIXTURE_H
#define TOSA_REWRITE_TEST_FIXTURE_H

#include "Natives/Native.h"
#include "Natives/Workspace.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <gtest/gtest.h>

namespace tosa_rewrite {

struct Fixture : testing::Test {
  Fixture() {
    context.loadDialect<mlir::func::FuncDialect, mlir::tosa::TosaDialect>();
    workspace.context = &context;
  }

  mlir::Attribute attr(llvm::StringRef text) {
    mlir::Attribute parsed = mlir::parseAttribute(text, &context);
    EXPECT_TRUE(parsed) << text.str();
    return parsed;
  }

  /// Of a constraint that gives an attribute. Null if it declines.
  mlir::Attribute call(llvm::StringRef name,
                       std::initializer_list<mlir::PDLValue> arguments) {
    mlir::PatternRewriter rewriter(&context);
    NativeResults results;
    return mlir::succeeded(
               findStandardNative(name)->call(rewriter, results, arguments))
               ? results.first().cast<mlir::Attribute>()
               : mlir::Attribute();
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  Workspace workspace;
};

} // namespace tosa_rewrite

#endif
