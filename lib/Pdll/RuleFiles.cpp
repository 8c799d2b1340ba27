#include "Pdll/RuleFiles.h"

#include "Pdll/Config.h"
#include "Pdll/Marks.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;
namespace fs = sys::fs;

namespace tosa_rewrite {

static Error pathError(const Twine &path, const Twine &cause) {
  return createStringError("cannot load rules from '" + path + "': " + cause);
}

/// The folder's own name, even where `path` is `.` or ends in a slash.
static std::string folderName(StringRef path) {
  SmallString<128> absolute(path);
  std::ignore = fs::make_absolute(absolute);
  sys::path::remove_dots(absolute, /*remove_dot_dot=*/true);
  return sys::path::filename(absolute).str();
}

/// What a folder of this name says about the files under it that have no marks.
static RuleFile enter(StringRef name, RuleFile traits) {
  if (name == "upgrade")
    traits.phase = Phase::Upgrade;
  traits.isFastMath |= name == "fast-math";
  return traits;
}

namespace {
class Finder {
public:
  Error addPath(StringRef path, const RuleFile &traits = {}) {
    fs::file_status status;
    if (std::error_code error = fs::status(path, status))
      return pathError(path, error.message());
    met.clear();
    bool isFolder = fs::is_directory(status);
    if (Error error =
            isFolder ? addFolder(path, status, enter(folderName(path), traits))
                     : addFile(path, status,
                               enter(folderName(sys::path::parent_path(path)),
                                     traits)))
      return error;
    if (isFolder)
      erase_if(met, [](const Met &each) { return each.marks.isInclude; });
    if (met.empty())
      return pathError(path, "the folder holds no .pdll rule file");
    bool isRequest =
        all_of(met, [](const Met &each) { return each.marks.isOnRequest; });
    for (const Met &each : met)
      if ((isRequest || !each.marks.isOnRequest) &&
          knownFiles.insert(each.id).second)
        found.files.push_back(each.file);
    return Error::success();
  }

  RuleFiles found;

private:
  struct Met {
    RuleFile file;
    fs::UniqueID id;
    Marks marks;
  };

  Error addFile(StringRef path, const fs::file_status &status, RuleFile file) {
    Expected<Marks> marks = readMarks(path);
    if (!marks)
      return marks.takeError();
    file.path = path.str();
    if (marks->isMeaning) {
      file.phase = Phase::Meaning;
      file.isFastMath = false;
    } else if (marks->isExact || marks->isFastMath || marks->isUpgrade) {
      file.phase = marks->isUpgrade ? Phase::Upgrade : Phase::Rewrite;
      file.isFastMath = marks->isFastMath;
      file.isMarkedExact = marks->isExact;
    }
    met.push_back({file, status.getUniqueID(), *marks});
    return Error::success();
  }

  Error addFolder(StringRef path, const fs::file_status &status,
                  const RuleFile &traits) {
    if (!openFolders.insert(status.getUniqueID()).second)
      return pathError(path, "a symbolic link loop leads back to this folder");
    scope_exit close([&] { openFolders.erase(status.getUniqueID()); });

    std::set<std::string> entries;
    std::error_code error;
    for (fs::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error))
      entries.insert(entry->path());
    if (error)
      return pathError(path, error.message());
    for (const std::string &entry : entries)
      if (Error failure = addEntry(entry, traits))
        return failure;
    return Error::success();
  }

  Error addEntry(StringRef path, const RuleFile &traits) {
    StringRef name = sys::path::filename(path);
    // Editors keep their locks and backups under such names.
    if (name.starts_with("."))
      return Error::success();
    bool isRuleFile = name.ends_with(".pdll") || name.ends_with(".pdl.mlir");
    fs::file_status status;
    if (std::error_code error = fs::status(path, status)) {
      if (isRuleFile || error == std::errc::too_many_symbolic_link_levels)
        return pathError(path, error.message());
      return Error::success();
    }
    if (fs::is_directory(status) && name == "include")
      found.includeDirs.push_back(path.str());
    else if (fs::is_directory(status))
      return addFolder(path, status, enter(name, traits));
    else if (isRuleFile && !fs::is_regular_file(status))
      return pathError(path, "it is not a regular file");
    else if (isRuleFile)
      return addFile(path, status, traits);
    return Error::success();
  }

  /// The files under the path at hand.
  std::vector<Met> met;
  std::set<fs::UniqueID> knownFiles;
  std::set<fs::UniqueID> openFolders;
};
} // namespace

/// A path within a copy of the library uses the helpers of that copy.
static std::string includesOfCopy(const std::string &path) {
  if (fs::is_directory(path + "/../include") &&
      is_contained({"exact", "fast-math", "upgrade"}, folderName(path)))
    return path + "/../include";
  SmallString<128> real;
  if (fs::real_path(path, real))
    return "";
  for (StringRef folder = sys::path::parent_path(real); !folder.empty();
       folder = sys::path::parent_path(folder))
    if (fs::exists(folder + "/include/tosa-rewrite.pdll"))
      return (folder + "/include").str();
  return "";
}

Expected<RuleFiles> findRuleFiles(const RuleOptions &options, Phase phase) {
  SmallString<128> shipped;
  if (std::error_code error =
          fs::real_path(options.dataDir + "/patterns", shipped))
    return pathError(options.dataDir + "/patterns", error.message());

  Finder finder;
  finder.found.includeDirs = options.includeDirs;
  std::vector<std::string> paths = options.paths;
  if (paths.empty())
    paths.push_back((builtinPrefix + "exact").str());
  for (auto [index, given] : enumerate(paths)) {
    StringRef path = given;
    RuleFile traits;
    traits.pathIndex = index;
    traits.isShipped = path.consume_front(builtinPrefix);
    std::string found = (traits.isShipped ? shipped + "/" + path : path).str();
    if (traits.isShipped && !fs::exists(found))
      return pathError(builtinPrefix + path,
                       "no such rules are shipped; there are builtin:exact, "
                       "builtin:fast-math, builtin:upgrade and the folders "
                       "under builtin:targets");
    if (Error error = finder.addPath(found, traits))
      return error;
  }

  auto isUpgrade = [](const RuleFile &file) {
    return file.phase == Phase::Upgrade;
  };
  RuleFile fallback;
  fallback.isFallback = fallback.isShipped = true;
  if (phase == Phase::Upgrade && none_of(finder.found.files, isUpgrade))
    if (Error error = finder.addPath((shipped + "/upgrade").str(), fallback))
      return error;

  for (const std::string &path : options.paths)
    if (std::string includes = includesOfCopy(path); !includes.empty())
      finder.found.includeDirs.push_back(includes);
  std::string own = finder.found.shippedIncludeDir =
      (shipped + "/include").str();
  // A wheel carries TOSA's TableGen files.
  std::string tableGen = options.dataDir + "/llvm/include";
  append_values(finder.found.includeDirs, own,
                fs::is_directory(tableGen) ? tableGen : mlirIncludeDir);
  return std::move(finder.found);
}

std::string dataDirBeside(StringRef binary) {
  StringRef prefix = sys::path::parent_path(sys::path::parent_path(binary));
  return (prefix + "/share/tosa-rewrite").str();
}

} // namespace tosa_rewrite
