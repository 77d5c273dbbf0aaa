#include "core/pipeline/import/trial_import.h"

#include "core/data/patterns/patterns.h"
#include "core/io/nifti.h"
#include "core/io/number.h"
#include "core/pipeline/import/file_names.h"

#include <QRegularExpression>
#include <ranges>
#include <set>

namespace voxicon {
namespace {

/// The numbers of a column that could count the trials, such as trial_id or beta_0001.nii; otherwise nothing.
std::vector<double> countsIn(const Table& table, int column) {
    static const QRegularExpression number(R"((\d+(?:[.,]\d+)?)\D*$)");
    if (!matches(
            table.header()[column],
            R"(^(onset|time|order|(trial|beta|vol|volume|pattern|event)s?[_ .]?(id|no|nr|num|number|index|idx|order)?)$)") &&
        !matches(table.text(0, column), R"(beta[-_]?\d)"))
        return {};
    std::vector<double> counts;
    for (const QString& cell : table.texts(column))
        counts.push_back(
            parseNumber(cell.toStdString()).value_or(number.match(cell).captured(1).replace(',', '.').toDouble()));
    return counts;
}

/// A column that counts each stimulus's repetitions is no order.
bool fallsWithinARun(std::span<const double> counts, std::span<const int> runs) {
    std::map<int, std::vector<double>> byRun;
    std::set<std::pair<int, double>> distinct;
    for (int row = 0; row < count(counts); ++row) {
        const int run = runs.empty() ? 0 : runs[row];
        if (!std::isnan(counts[row]) && distinct.emplace(run, counts[row]).second)
            byRun[run].push_back(counts[row]);
    }
    return 2 * distinct.size() > counts.size() &&
           !std::ranges::all_of(byRun | std::views::values, std::ranges::is_sorted);
}

bool hasRowFor(const ImportFile& patterns, const ImportFile& events) {
    if (patterns.role != Role::patterns || participantIn(patterns.path) != participantIn(events.path))
        return false;
    if (!isImagePath(patterns.path))
        return std::ranges::contains(patterns.shape, events.shape.at(0));
    return (matches(stemOf(patterns.path), "beta") || !matches(stemOf(patterns.path), "bold|run|func|epi")) &&
           std::cmp_equal(NiftiReader(patterns.path).header().volumes, events.shape.at(0));
}

} // namespace

QString columnOutOfOrder(const Table& table) {
    std::vector<int> runs;
    try {
        runs = trialsIn(table).runs;
    } catch (const Error&) {
        return {}; // loading reports it
    }
    for (int column = 0; column < table.columns(); ++column)
        if (!matches(table.header()[column], "^stimulus$") && fallsWithinARun(countsIn(table, column), runs))
            return table.header()[column];
    return std::ranges::is_sorted(runs) ? QString() : "run";
}

void guessEventsAsTrials(std::vector<ImportFile>& files) {
    for (ImportFile& file : files) {
        const auto isRival = [&](const ImportFile& other) {
            return &other != &file && (other.role == Role::events || other.role == Role::trials) &&
                   participantIn(other.path) == participantIn(file.path);
        };
        if (file.role != Role::events || std::ranges::any_of(files, isRival) ||
            std::ranges::none_of(files, [&](const ImportFile& other) { return hasRowFor(other, file); }))
            continue;
        file.role = Role::trials;
        file.summary = fill(Tr::tr("A row for each pattern. %1"), file.summary);
        if (!file.columns.contains(stimulusColumn, Qt::CaseInsensitive) && file.columns.contains(Preparation().column))
            file.labelColumn = Preparation().column;
    }
}

QString trialCountsText(const ImportFile& file) {
    const QString wanted = !file.labelColumn.isEmpty() ? file.labelColumn
                           : file.role == Role::events ? Preparation().column
                                                       : stimulusColumn;
    const auto column = std::ranges::find_if(
        file.texts, [&](const auto& one) { return one.first.compare(wanted, Qt::CaseInsensitive) == 0; });
    if (column == file.texts.end() ||
        (file.role != Role::trials && file.role != Role::patterns && file.role != Role::events))
        return {};
    std::map<QString, int> trials;
    for (const QString& label : column->second)
        ++trials[label];
    std::map<int, QStringList> byCount;
    for (const auto& [label, number] : trials)
        byCount[number] << label;
    QStringList parts;
    for (const auto& [number, labels] : byCount | std::views::take(8))
        parts << fill(Tr::tr("%1 trials each: %2", nullptr, number), number, quotedList(labels));
    return parts.join("; ") + (byCount.size() > 8 ? "; …" : ".");
}

} // namespace voxicon
