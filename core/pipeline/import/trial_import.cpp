#include "core/pipeline/import/trial_import.h"

#include "core/data/patterns/patterns.h"
#include "core/io/nifti.h"
#include "core/pipeline/import/file_names.h"

#include <ranges>

namespace voxicon {
namespace {

bool hasRowFor(const ImportFile& patterns, const ImportFile& events) {
    if (patterns.role != Role::patterns || participantIn(patterns.path) != participantIn(events.path))
        return false;
    if (!isImagePath(patterns.path))
        return std::ranges::contains(patterns.shape, events.shape.at(0));
    return matches(stemOf(patterns.path), "beta") &&
           std::cmp_equal(NiftiReader(patterns.path).header().volumes, events.shape.at(0));
}

} // namespace

QString columnOutOfOrder(const Table& table) {
    try {
        const Trials trials = trialsIn(table);
        std::map<int, double> latest; // by run
        for (const auto& [trial, time] : trials.showings)
            if (double& before = latest.try_emplace(trials.runs.empty() ? 0 : trials.runs[trial], time).first->second;
                std::exchange(before, time) > time)
                return table.findColumn("onset") ? "onset" : "trial";
        return {};
    } catch (const Error&) {
        return {}; // loading reports it
    }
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
        parts << fill(Tr::tr("%1 trials of %2", nullptr, number), number, quotedList(labels));
    return parts.join("; ") + (byCount.size() > 8 ? "; …" : ".");
}

} // namespace voxicon
