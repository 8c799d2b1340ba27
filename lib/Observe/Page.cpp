#include "Observe/Page.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace tosa_rewrite {

constexpr llvm::StringLiteral head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1d2430; background: #fff;
       max-width: 66rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; overflow-wrap: anywhere }
h2 { font-size: 1.1rem; margin: 1.4rem 0 .4rem }
.chart { display: grid; grid-template-columns: max-content 1fr max-content;
         gap: 3px 1rem; align-items: center; font-size: 13px }
.before, .after { height: 7px; background: #e08a7a }
.after { background: #3f9d63 }
.key { display: inline-block; width: 1.2rem; margin: 0 .3rem 1px .8rem }
.count { text-align: right; font-variant-numeric: tabular-nums }
details { border-top: 1px solid #dde1e7 }
summary { padding: .35rem 0; cursor: pointer }
summary .count { float: right }
small { color: #5b6472; overflow-wrap: anywhere }
pre { background: #f4f6f8; padding: .7rem; overflow-x: auto; font-size: 12.5px }
figure { margin: .8rem 0 }
.pair { display: grid; grid-template-columns: 1fr 2rem 1fr; place-items: center }
.pair svg { max-width: 100%; height: auto }
</style>
)";

static std::string escaped(StringRef text) {
  std::string result;
  llvm::raw_string_ostream os(result);
  llvm::printHTMLEscaped(text, os);
  return result;
}

static void printChart(raw_ostream &os, const Report &report) {
  std::vector<std::pair<std::string, Report::Change>> rows(
      report.opCounts().begin(), report.opCounts().end());
  auto largest = [](const auto &row) {
    return std::max(row.second.before, row.second.after);
  };
  llvm::sort(rows, [&](const auto &a, const auto &b) {
    return std::tuple(largest(b), a.first) < std::tuple(largest(a), b.first);
  });
  Report::Change total;
  for (const auto &row : rows) {
    total.before += row.second.before;
    total.after += row.second.after;
  }
  os << formatv(
      "<h2>Ops: {0} &rarr; {1} <small><span class='key before'></span>"
      "before<span class='key after'></span>after</small></h2>\n"
      "<div class='chart'>\n",
      total.before, total.after);
  for (const auto &[name, change] : rows)
    os << formatv(
        "<span>{0}</span><div><div class='before' style='width:{1:P}'>"
        "</div><div class='after' style='width:{2:P}'></div></div>"
        "<span class='count'>{3} &rarr; {4}</span>\n",
        escaped(name),
        static_cast<double>(change.before) /
            static_cast<double>(largest(rows[0])),
        static_cast<double>(change.after) /
            static_cast<double>(largest(rows[0])),
        change.before, change.after);
  os << "</div>\n";
}

static void printDrawings(raw_ostream &os, const Drawings::OfRule &all,
                          uint64_t firings) {
  for (const Drawings::Drawing &drawing : all.drawn)
    os << "<figure><figcaption><small>" << escaped(drawing.place)
       << "</small></figcaption><div class='pair'>" << drawing.before
       << "<b>&rarr;</b>" << drawing.after << "</div></figure>\n";
  if (all.otherPlaces.empty())
    return;
  os << "<p><small>Also at " << escaped(llvm::join(all.otherPlaces, ", "));
  if (uint64_t rest = firings - all.drawn.size() - all.otherPlaces.size())
    os << ", and " << rest << " more places";
  os << ".</small></p>\n";
}

void printPage(raw_ostream &os, StringRef title, const Report &report,
               const Drawings &drawings,
               function_ref<const RuleSet &(const Rule &)> setOf) {
  os << head << "<title>" << escaped(title) << "</title></head><body>\n<h1>"
     << escaped(title) << "</h1>\n";
  printChart(os, report);
  std::optional<StringRef> stage;
  for (const Report::Firings &each : report.firingsByStage()) {
    bool isFirst = std::exchange(stage, each.stage) != each.stage;
    if (isFirst)
      os << "<h2>Firings" << (each.stage.empty() ? "" : " in stage ")
         << escaped(each.stage) << "</h2>\n";
    const Rule &rule = *each.rule;
    os << formatv("<details{0}><summary><b>{1}</b> <small>{2}</small>"
                  "<span class='count'>{3}</span></summary>\n"
                  "<small>{4}</small><pre>{5}</pre>\n",
                  isFirst ? " open" : "", escaped(rule.name),
                  escaped(setOf(rule).commentOf(rule)), each.count,
                  escaped(rule.place()), escaped(setOf(rule).textOf(rule)));
    if (auto found = drawings.byRule.find({each.stage.str(), &rule});
        found != drawings.byRule.end())
      printDrawings(os, found->second, each.count);
    os << "</details>\n";
  }
  os << (stage ? "" : "<p>No rule fired.</p>\n") << "</body></html>\n";
}

} // namespace tosa_rewrite
