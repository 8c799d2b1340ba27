// Offers the `tosa-rewrite` pass to `mlir-opt --load-pass-plugin`.

#include "Pdll/Config.h"
#include "Pipeline/RecipePass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Support/FileSystem.h"

#include <dlfcn.h>

using namespace tosa_rewrite;

static void registerPasses() {
  Dl_info self;
  llvm::SmallString<128> path;
  if (dladdr(reinterpret_cast<void *>(&registerPasses), &self) != 0)
    std::ignore = llvm::sys::fs::real_path(self.dli_fname, path);
  RuleOptions defaults;
  defaults.dataDir = dataDirBeside(path);
  registerRewritePass(defaults);
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "TosaRewrite", projectVersion,
          registerPasses};
}
