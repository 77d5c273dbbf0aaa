#include "core/brain/pattern_formats.h"
#include "core/io/nifti.h"
#include "core/io/number.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace voxicon {
namespace {

/// Images that are each named after a stimulus are joined by that name, so that their order cannot mislabel them.
void followFileNames(Patterns& patterns, const QStringList& files) {
    static const QRegularExpression gaps("[^\\p{L}\\p{N}]+");
    const auto spaced = [](QString text) { return ' ' + text.replace(gaps, " ").toCaseFolded() + ' '; };
    const Trials listed = patterns.trials;
    std::vector<int> unused = indices(count(files));
    QStringList words;
    for (const QString& label : listed.labels)
        words << (parseNumber(label.toStdString()) ? QString("/")
                                                   : spaced(label)); // a number in a name may count anything
    std::vector<int> rows;
    for (const QString& file : files) {
        const QString name = spaced(QFileInfo(file).baseName());
        const auto row = std::ranges::max_element(
            unused, {}, [&](int at) { return name.contains(words[at]) ? words[at].size() : 0; });
        if (!name.contains(words[*row]))
            return;
        rows.push_back(*row);
        unused.erase(row);
    }
    if (std::ranges::is_sorted(rows))
        return;
    for (int file = 0; file < count(rows); ++file) {
        patterns.trials.labels[file] = listed.labels[rows[file]];
        if (!listed.runs.empty())
            patterns.trials.runs[file] = listed.runs[rows[file]];
        if (!listed.durations.empty())
            patterns.trials.durations[file] = listed.durations[rows[file]];
        if (!listed.showings.empty())
            patterns.trials.showings[file].onset = listed.showings[rows[file]].onset;
    }
    patterns.notes
        << fileError(listed.file,
                     Tr::tr("the images are named after the stimuli in another order, and are joined by their names"))
               .message;
}

} // namespace

std::vector<int> maskedCells(const Grid& grid, const QString& maskFile, const QString& file, QStringList& notes) {
    const Volume mask = readVolume(maskFile);
    std::vector<int> cells = indices(grid.cells());
    std::erase_if(cells, [&](int cell) { return !(mask.at(grid.centreOf(cell)) > 0); });
    int marked = 0;
    int overlapping = 0;
    for (int cell = 0; cell < mask.grid.cells(); ++cell) {
        if (mask.values[cell] > 0) {
            ++marked;
            overlapping += grid.nearestCell(mask.grid.centreOf(cell)) != Grid::outside ? 1 : 0;
        }
    }
    if (marked == 0)
        throw fileError(maskFile, Tr::tr("the mask is empty: none of its values is above zero"));
    if (cells.empty())
        throw fileError(maskFile, fill(Tr::tr("the mask misses the brain in %1. Check that both are in the same space"),
                                       shortPath(file)));
    if (overlapping < marked || (mask.grid.shape() == grid.shape() && !mask.grid.matches(grid)))
        notes << fileError(maskFile, overlapNote(overlapping, marked, count(cells))).message;
    return cells;
}

void readMaskedTrials(Patterns& patterns, const Participant& participant, const Grid& grid, const QString& file,
                      const std::function<void(std::span<double>)>& nextTrial) {
    const QString mask = pathFor(participant.mask, participant);
    ResponsesBuilder builder(mask.isEmpty() ? indices(grid.cells()) : maskedCells(grid, mask, file, patterns.notes),
                             count(patterns.trials.labels));
    std::vector<double> values(grid.cells());
    for (int trial = 0; trial < count(patterns.trials.labels); ++trial) {
        nextTrial(values);
        builder.addTrial(values);
    }
    const auto take = [&] { patterns.geometry.emplace(grid, patterns.takeResponses(std::move(builder), file)); };
    if (mask.isEmpty())
        take();
    else
        withContext(fill(Tr::tr("the mask %1 misses the brain"), shortPath(mask)), take);
}

void readImageTrials(Patterns& patterns, const Participant& participant, const QStringList& files) {
    NiftiReader reader(files.first());
    const Grid grid = reader.grid();
    patterns.notes << reader.header().notes;
    int file = 0;
    int left = reader.header().volumes;
    readMaskedTrials(patterns, participant, grid, files.first(), [&](std::span<double> values) {
        if (left == 0) {
            reader = NiftiReader(files[++file]);
            left = reader.header().volumes;
            if (!reader.grid().matches(grid))
                throw fileError(files[file],
                                fill(Tr::tr("its grid differs from that of %1. Resample all images to one grid"),
                                     shortPath(files.first())));
        }
        --left;
        reader.readNext(values);
    });
    patterns.geometry.value().inScannerSpace = reader.header().inScannerSpace;
}

Patterns loadImagePatterns(const Participant& participant) {
    QStringList files;
    int volumes = 0;
    for (const Path& path : participant.patterns)
        volumes += NiftiReader(files.emplace_back(pathFor(path, participant))).header().volumes;
    Patterns patterns{.trials = readTrials(participant, volumes, files.first())};
    if (count(files) == volumes)
        followFileNames(patterns, files);
    readImageTrials(patterns, participant, files);
    return patterns;
}

} // namespace voxicon
