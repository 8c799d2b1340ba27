// `--against`: compares two models.

#ifndef TOSA_REWRITE_TOOLS_COMPARING_H
#define TOSA_REWRITE_TOOLS_COMPARING_H

#include "support/Toolkit.h"
#include "tosa-rewrite-check/Results.h"

namespace tosa_rewrite::check {

struct CompareRequest {
  std::string path, otherPath;
  /// Empty for all.
  std::vector<std::string> functions;
  std::vector<std::string> inputPaths;
  std::string outputFolder;
  std::function<CheckOptions(mlir::func::FuncOp)> optionsFor;
};

/// Fails if it could not go through all functions.
mlir::LogicalResult compareModels(Toolkit &toolkit,
                                  const CompareRequest &request,
                                  Results &results);

} // namespace tosa_rewrite::check

#endif
