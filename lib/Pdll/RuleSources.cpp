#include "Pdll/RuleSources.h"

#include "Pdll/Cache.h"
#include "Pdll/Tokens.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace mlir;
namespace fs = llvm::sys::fs;

namespace tosa_rewrite {

static bool isTableGen(StringRef path) { return path.ends_with(".td"); }

static std::vector<StringRef> findIncludes(const SourceFile &file) {
  StringRef keyword = isTableGen(file.path) ? "include" : "#include";
  StringRef text = file.text;
  // Searching forwards is much faster.
  size_t last = StringRef::npos;
  for (size_t at = file.text.find(keyword); at != StringRef::npos;
       at = file.text.find(keyword, at + 1))
    last = at;
  if (last == StringRef::npos)
    return {};
  size_t end = text.find('\n', text.find('"', last));
  std::vector<StringRef> tokens = tokenize(text.take_front(end)), names;
  for (size_t i = 1; i < tokens.size(); ++i)
    if (tokens[i - 1] == keyword && isQuoted(tokens[i]))
      names.push_back(tokens[i]);
  return names;
}

static unsigned lineOf(const SourceFile &file, const char *position) {
  return 1 + std::count(file.text.data(), position, '\n');
}

class RuleSources::Expander {
public:
  Expander(RuleSources &sources, Unit &unit, StringRef shippedIncludeDir,
           MLIRContext &context)
      : sources(sources), unit(unit), shippedIncludeDir(shippedIncludeDir),
        context(context) {}

  LogicalResult run() {
    FailureOr<unsigned> file =
        open(unit.origin.path, UnknownLoc::get(&context));
    return failed(file) ? failure() : expand(*file);
  }

private:
  FailureOr<unsigned> open(const std::string &path, Location from) {
    fs::UniqueID id;
    if (!fs::getUniqueID(path, id) && sources.fileIndices.count(id))
      return sources.fileIndices[id];
    auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                              /*RequiresNullTerminator=*/false,
                                              /*IsVolatile=*/true);
    if (!buffer)
      return emitError(from)
             << "cannot read '" << path << "': " << buffer.getError().message();
    StringRef text = (*buffer)->getBuffer();
    text.consume_front("\xEF\xBB\xBF");
    if (text.contains('\0'))
      return emitError(from) << "'" << path << "' is binary, not PDLL text";
    SourceFile &file = sources.files.emplace_back();
    file.path = path;
    // PDLL ends a line at a lone carriage return too.
    file.text.reserve(text.size() + 1);
    for (StringRef line : llvm::split(text, '\r')) {
      if (line.begin() != text.begin())
        line.consume_front("\n");
      file.text.append(line).push_back('\n');
    }
    file.digest = Cache::digestOf(file.text);
    file.includes = findIncludes(file);
    SmallString<128> real(path);
    if (!real.starts_with(shippedIncludeDir) && !unit.origin.isShipped)
      std::ignore = fs::real_path(path, real);
    file.isShippedInclude = real.starts_with(shippedIncludeDir);
    return sources.fileIndices[id] = sources.files.size() - 1;
  }

  /// Nothing if there is no such file; failure if it cannot be read.
  std::optional<FailureOr<unsigned>> include(StringRef quoted,
                                             const SourceFile &includer) {
    StringRef name = quoted.drop_front().drop_back();
    SmallVector<StringRef> dirs{llvm::sys::path::parent_path(includer.path)};
    llvm::append_range(dirs, unit.searchDirs);
    for (StringRef dir : dirs) {
      SmallString<128> path(llvm::sys::path::is_absolute(name) ? "" : dir);
      llvm::sys::path::append(path, name);
      auto [known, isNew] = sources.filesByPath.try_emplace(path);
      if (isNew && fs::is_regular_file(path)) {
        FailureOr<unsigned> file =
            open(path.str().str(), placeOf(quoted, includer));
        if (failed(file))
          return file;
        known->second.emplace(*file);
      }
      if (known->second)
        return FailureOr<unsigned>(*known->second);
    }
    return std::nullopt;
  }

  Location placeOf(StringRef quoted, const SourceFile &file) const {
    return FileLineColLoc::get(&context, file.path,
                               lineOf(file, quoted.begin()), 1);
  }

  /// TableGen reports its own missing includes, which may be conditional.
  void addTableGen(unsigned index) {
    unit.files.push_back(index);
    const SourceFile &file = sources.files[index];
    for (StringRef quoted : file.includes)
      if (auto nested = include(quoted, file);
          nested && succeeded(*nested) &&
          !llvm::is_contained(unit.files, **nested))
        addTableGen(**nested);
  }

  LogicalResult expand(unsigned index) {
    const SourceFile &file = sources.files[index];
    unit.files.push_back(index);
    chain.push_back(index);
    StringRef rest = file.text;
    for (StringRef quoted : file.includes) {
      auto found = include(quoted, file);
      if (!found)
        return emitError(placeOf(quoted, file))
               << "cannot find the include '" << quoted.drop_front().drop_back()
               << "'; add its folder with -I";
      if (failed(*found))
        return failure();
      unsigned nested = **found;
      if (llvm::is_contained(chain, nested))
        return reportCycle(placeOf(quoted, file), nested);

      bool isNew = !llvm::is_contained(unit.files, nested);
      if (isNew && isTableGen(sources.files[nested].path)) {
        unit.searchDirs.push_back(
            llvm::sys::path::parent_path(file.path).str());
        addTableGen(nested);
        continue;
      }
      StringRef before = rest.take_front(quoted.begin() - rest.begin());
      unit.pieces.push_back({index, before.rsplit("#include").first});
      rest = rest.drop_front(quoted.end() - rest.begin());
      if (isNew &&
          (failed(expand(nested)) || failed(completeShipped(file, nested))))
        return failure();
    }
    unit.pieces.push_back({index, rest});
    chain.pop_back();
    return success();
  }

  /// A word may move between the shipped files, so a user's file gets them all.
  LogicalResult completeShipped(const SourceFile &includer, unsigned included) {
    if (includer.isShippedInclude || !sources.files[included].isShippedInclude)
      return success();
    FailureOr<unsigned> whole =
        open((shippedIncludeDir + "/tosa-rewrite.pdll").str(),
             UnknownLoc::get(&context));
    return failure(failed(whole) || (!llvm::is_contained(unit.files, *whole) &&
                                     failed(expand(*whole))));
  }

  LogicalResult reportCycle(Location place, unsigned repeated) const {
    InFlightDiagnostic error = emitError(place) << "include cycle: ";
    for (unsigned file :
         llvm::make_range(llvm::find(chain, repeated), chain.end()))
      error << sources.files[file].path << " includes ";
    return error << sources.files[repeated].path;
  }

  RuleSources &sources;
  Unit &unit;
  StringRef shippedIncludeDir;
  MLIRContext &context;
  std::vector<unsigned> chain;
};

LogicalResult RuleSources::read(const RuleFiles &found, Phase phase,
                                MLIRContext &context) {
  for (const RuleFile &file : found.files) {
    if (file.phase != phase)
      continue;
    Unit &unit = units.emplace_back();
    unit.origin = file;
    // A user's copy of an include may be of another release.
    unit.searchDirs = found.includeDirs;
    if (file.isShipped)
      unit.searchDirs = {found.shippedIncludeDir};
    if (failed(Expander(*this, unit, found.shippedIncludeDir, context).run()))
      return failure();
  }
  return success();
}

std::string RuleSources::digestOf(const Unit &unit) const {
  std::string digests = unit.isPdl() ? "pdl" : "";
  for (unsigned file : unit.files)
    digests.append(files[file].digest)
        .append(files[file].isShippedInclude ? "s" : "u");
  return digests;
}

StringRef RuleSources::textFrom(FileLineColLoc place) const {
  auto file = llvm::find_if(files, [&](const SourceFile &each) {
    return each.path == place.getFilename();
  });
  StringRef text = file == files.end() ? StringRef() : file->text;
  for (unsigned line = 1; line < place.getLine(); ++line)
    text = text.split('\n').second;
  return text.substr(place.getColumn() - 1);
}

std::string RuleSources::commentAbove(unsigned file, unsigned line) const {
  SmallVector<StringRef> lines;
  StringRef(files[file].text).split(lines, '\n', static_cast<int>(line) - 1);
  lines.pop_back();
  SmallVector<StringRef> comment;
  for (StringRef text : llvm::reverse(lines)) {
    if (!text.ltrim().starts_with("//"))
      break;
    comment.push_back(text.ltrim().ltrim('/').trim());
  }
  return llvm::join(llvm::reverse(comment), "\n");
}

} // namespace tosa_rewrite
