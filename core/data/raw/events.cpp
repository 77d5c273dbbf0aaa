#include "core/data/raw/events.h"

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/io/bids.h"
#include "core/io/number.h"
#include "core/io/table.h"

#include <QRegularExpression>
#include <ranges>

namespace voxicon {
namespace {

/// fMRIPrep offers hundreds, of which nobody wants all.
QStringList usualConfounds(const Table& table) {
    if (table.findColumn("framewise_displacement") && table.findColumn("trans_x"))
        return {"trans_?", "rot_?", "non_steady_state_outlier*"};
    if (table.findColumn("FramewiseDisplacement") && table.findColumn("RotX"))
        return {"X", "Y", "Z", "Rot?", "NonSteadyStateOutlier*"};
    return {"*"};
}

void readEvents(const QString& path, const QString& column, RunTiming& timing) {
    const Table table = Table::read(path, "onset");
    const int names = table.column(
        column == Preparation().column && !table.findColumn(column) && table.findColumn("stimulus") ? "stimulus"
                                                                                                    : column);
    const std::array times{table.column("onset"), table.column("duration")};
    const Matrix seconds = table.numbers(indices(table.rows()), times);
    int unnamed = 0;
    int brief = 0;
    for (int row = 0; row < table.rows(); ++row) {
        Event event{.onset = seconds(row, 0),
                    .duration = seconds(row, 1),
                    .stimulus = cleanLabel(table.text(row, names)),
                    .place = table.placeOf(row)};
        if (event.stimulus == "n/a")
            event.stimulus.clear();
        unnamed += event.stimulus.isEmpty() ? 1 : 0;
        if (event.stimulus.isEmpty() && std::isnan(event.onset + event.duration))
            continue; // such as a response that never came
        if (std::isnan(event.duration)) {
            event.duration = 0;
            ++brief;
        }
        for (int at = 0; at < 2; ++at)
            if (!std::isfinite(at == 0 ? event.onset : event.duration))
                throw table.errorAt(row, times[at],
                                    Tr::tr("the time is missing. Give it in seconds; a brief event may last 0"));
        timing.events.push_back(event);
    }
    if (brief > 0)
        timing.notes << fileError(
                            path,
                            fill(Tr::tr("%1 events have no duration, and count as impulses", nullptr, brief), brief))
                            .message;
    if (unnamed > 0)
        timing.notes << fileError(
                            path,
                            fill(Tr::tr("%1 events name no stimulus, and give no pattern", nullptr, unnamed), unnamed))
                            .message;
}

/// Onset, duration and weight. FSL marks a condition without trials by a weight of 0.
void readThreeColumns(const QString& path, const QString& stimulus, RunTiming& timing) {
    const QStringList lines =
        QString::fromUtf8(inFile(path, [&] { return readText(path, limits::studyBytes); })).split('\n');
    static const QRegularExpression gaps(",?[\\s;]+");
    for (int line = 0; line < count(lines); ++line) {
        QStringList cells = lines[line].split(gaps, Qt::SkipEmptyParts);
        if (cells.size() == 1)
            cells = cells[0].split(',');
        std::vector<double> numbers;
        for (const QString& cell : std::as_const(cells))
            numbers.push_back(parseNumber(cell.toStdString()).value_or(notAvailable));
        const QString place = fill(Tr::tr("%1: line %2"), shortPath(path), line + 1);
        if (!cells.empty() && (numbers.size() != 3 || !std::isfinite(numbers[0] + numbers[1] + numbers[2])))
            throw Error(fill(Tr::tr("%1: %2"), place, Tr::tr("expected three numbers: onset, duration and weight")));
        if (!cells.empty() && numbers[2] != 0 && numbers[2] != 1)
            throw Error(
                fill(Tr::tr("%1: %2"), place,
                     Tr::tr("a weight other than 1 makes a modulator, which is no trial. Leave this file out")));
        if (!cells.empty() && numbers[2] != 0)
            timing.events.push_back(
                {.onset = numbers[0], .duration = numbers[1], .stimulus = stimulus, .place = place});
    }
}

Matrix readConfounds(const QString& path, const QStringList& wanted, int volumes) {
    const Table table = Table::read(path, wanted.value(0, "trans_x").remove('*'));
    if (table.rows() != volumes)
        throw fileError(path,
                        fill(Tr::tr("it has %1 rows, but the run has %2 volumes. Give a header and one row for each",
                                    nullptr, table.rows()),
                             table.rows(), volumes));
    const QStringList patterns = wanted.empty() ? usualConfounds(table) : wanted;
    std::vector<int> columns;
    for (const QString& pattern : patterns) {
        const auto matcher = QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive,
                                                              QRegularExpression::NonPathWildcardConversion);
        const std::size_t before = columns.size();
        for (const int column : table.columnsAfterRowNumbers())
            if (matcher.match(table.header()[column]).hasMatch())
                columns.push_back(column);
        // fMRIPrep has a column for each outlier, and so none in a good run.
        if (!wanted.empty() && columns.size() == before && !pattern.contains("outlier"))
            std::ignore = table.column(pattern);
    }
    Matrix values = table.numbers(indices(volumes), columns).transposed();
    std::ignore = table.finiteNumbers(std::span<const int>(indices(volumes)).subspan(1), columns);
    for (int row = 0; row < values.rows(); ++row)
        if (!std::isfinite(values(row, 0))) // a derivative has no first value
            values(row, 0) = 0;
    return values;
}

void checkEvents(const RunTiming& timing) {
    const double length = timing.seconds();
    const Event latest = std::ranges::max(timing.events, {}, &Event::onset);
    const double last = latest.onset;
    const auto isWhole = [&](const Event& event) { return std::abs(std::remainder(event.onset - last, 1)) < 1e-9; };
    if (const double end = last + latest.duration; timing.tr > 1.4 && count(timing.events) > 5 &&
                                                   end > 0.8 * timing.volumes && end <= timing.volumes + 1 &&
                                                   std::ranges::all_of(timing.events, isWhole))
        throw Error(fill(Tr::tr("%1: %2"), latest.place,
                         fill(Tr::tr("the events end at %1, as if they counted the run's %2 volumes and not its %3 s. "
                                     "Give seconds or, if they are, "
                                     "add an event n/a for the rest at its end"),
                              end, timing.volumes, length)));
    for (const Event& event : timing.events) {
        const auto refuse = [&](const QString& cause) { throw Error(fill(Tr::tr("%1: %2"), event.place, cause)); };
        if (event.duration < 0)
            refuse(Tr::tr("the duration is negative"));
        if (event.onset >= length && last > 10 * length && last < 1000 * length)
            refuse(
                fill(Tr::tr("the onset %1 is far beyond the run's %2 s, and seems to be in milliseconds. Give seconds"),
                     event.onset, length));
        if (event.onset >= length)
            refuse(fill(Tr::tr("the event begins at %1 s, past the end of the run (%2 volumes of %3 s). Remove it, or "
                               "check the TR"),
                        event.onset, timing.volumes, timing.tr));
        if (event.duration > length)
            refuse(fill(Tr::tr("the duration %1 is longer than the run's %2 s. Give seconds"), event.duration, length));
    }
}

void refuseWords(const RunTiming& timing, const QString& file) {
    std::vector<double> onsets;
    QStringList labels;
    for (const Event& event : timing.events) {
        if (!event.stimulus.isEmpty()) {
            onsets.push_back(event.onset);
            labels << event.stimulus;
        }
    }
    if (areTooDenseForTrials(onsets, labels))
        throw fileError(file,
                        Tr::tr("its events follow each other too closely to be trials, as the words of a story do. "
                               "Give the file as \"words\" in place of \"events\""));
}

void readTrialsOfRun(const Run& run, const Participant& participant, RunTiming& timing) {
    const QString file = pathFor(run.events ? run.events : run.bold, participant);
    if (run.events)
        readEvents(file, participant.prepare.column, timing);
    for (const auto& [stimulus, path] : run.timings)
        readThreeColumns(pathFor(path, participant), stimulus, timing);
    if (std::ranges::all_of(timing.events, [](const Event& event) { return event.stimulus.isEmpty(); }))
        throw fileError(file, Tr::tr("the run has no trials. Give it \"events\" or \"timings\""));
    refuseWords(timing, file);
    checkEvents(timing);
    for (Event& event : timing.events)
        event.onset += timing.shift;
}

void readWords(const QString& path, const QString& column, RunTiming& timing) {
    timing.transcript =
        std::make_shared<Transcript>(readTranscript(path, column == Preparation().column ? QString() : column));
    const Transcript& transcript = *timing.transcript;
    timing.notes << transcript.notes;
    std::vector aligned(std::from_range, transcript.words | std::views::filter(&Transcript::Word::isAligned));
    const double length = timing.seconds();
    const double last = aligned.back().onset + timing.shift;
    const auto late =
        std::ranges::find_if(aligned, [&](const auto& word) { return word.onset + timing.shift >= length; });
    if (last > 100 * length && last < 1000 * length)
        throw Error(fill(
            Tr::tr("%1: %2"), transcript.placeOf(aligned.back()),
            fill(Tr::tr("the onset %1 is far beyond the run's %2 s, and seems to be in milliseconds. Give seconds"),
                 aligned.back().onset, length)));
    if (late != aligned.end())
        throw Error(fill(Tr::tr("%1: %2"), transcript.placeOf(*late),
                         fill(Tr::tr("from here on, %1 words begin past the end of the run (%2 volumes of %3 s). Check "
                                     "the TR, and that the words "
                                     "belong to this run; if the scan stopped early, remove them",
                                     nullptr, aligned.end() - late),
                              aligned.end() - late, timing.volumes, timing.tr)));
    if (last < 0)
        throw fileError(path, Tr::tr("every word comes before the run. Check \"shift\""));
    if (const auto early =
            std::ranges::count_if(aligned, [&](const auto& word) { return word.onset + timing.shift < 0; });
        10 * early > count(aligned))
        timing.notes << fileError(path, fill(Tr::tr("%1 of its words come before the run. Check \"shift\"", nullptr,
                                                    static_cast<int>(early)),
                                             early))
                            .message;
    if (length - last > std::max(45.0, 0.12 * length))
        timing.notes << fileError(path, fill(Tr::tr("the words end at %1 s, but the run lasts %2 s. Check the TR"),
                                             qRound(last), qRound(length)))
                            .message;
}

} // namespace

RunTiming readTiming(const Run& run, const Participant& participant, const NiftiHeader& header) {
    const Preparation& prepare = participant.prepare;
    const QString bold = pathFor(run.bold, participant);
    RunTiming timing{.volumes = header.volumes,
                     .tr = prepare.tr ? *prepare.tr
                                      : sidecarNumber(bold, "RepetitionTime").value_or(header.secondsPerVolume)};
    if (std::vector<double> times = prepare.tr ? std::vector<double>() : sidecarNumbers(bold, "VolumeTiming");
        !times.empty()) {
        if (count(times) != timing.volumes || !std::ranges::is_sorted(times))
            throw fileError(bold,
                            fill(Tr::tr("its sidecar's VolumeTiming must be %1 rising times, one for each volume"),
                                 timing.volumes));
        timing.tr = (times.back() - times.front()) / (timing.volumes - 1);
        timing.times = std::move(times);
    }
    if (!(timing.tr >= 0.01 && timing.tr <= 100))
        throw fileError(
            bold,
            Tr::tr("neither a sidecar nor the header gives a TR in seconds. Give it as \"tr\" under \"prepare\""));
    timing.shift = prepare.shift - sidecarNumber(bold, "StartTime").value_or(0); // which slice-time correction moves
    if (run.words && !timing.times.empty())
        throw fileError(bold, Tr::tr("a story needs evenly spaced volumes, and its sidecar has VolumeTiming"));
    if (run.words)
        readWords(pathFor(run.words, participant), prepare.column, timing);
    else
        readTrialsOfRun(run, participant, timing);
    if (run.confounds)
        timing.confounds = readConfounds(pathFor(run.confounds, participant), prepare.confounds, timing.volumes);
    return timing;
}

} // namespace voxicon
