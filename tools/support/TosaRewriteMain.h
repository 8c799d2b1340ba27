// The two tools as functions, for a program that adds dialects or natives of
// its own. Link it to `TosaRewrite::Rewriter` or to `TosaRewrite::Checker`:
//
//     int main(int argc, char **argv) {
//       mlir::DialectRegistry dialects;
//       dialects.insert<acme::AcmeDialect>();
//       return tosa_rewrite::rewriterMain(
//           argc, argv, tosa_rewrite::defaultRuleOptions(), dialects);
//     }

#ifndef TOSA_REWRITE_TOOLS_TOSAREWRITEMAIN_H
#define TOSA_REWRITE_TOOLS_TOSAREWRITEMAIN_H

#include "Pdll/RuleOptions.h"
#include "mlir/IR/DialectRegistry.h"

namespace tosa_rewrite {

/// The flags add to the `options`. With no `dataDir`, the shipped rules are
/// looked for beside the program. The `dialects` add to the usual ones.
int rewriterMain(
    int argc, char **argv, const RuleOptions &options = {},
    const mlir::DialectRegistry &dialects = mlir::DialectRegistry());
int checkerMain(
    int argc, char **argv, const RuleOptions &options = {},
    const mlir::DialectRegistry &dialects = mlir::DialectRegistry());

} // namespace tosa_rewrite

#endif
