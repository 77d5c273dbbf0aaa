// The data-science-P*.mat files of Mitchell et al. (2008).

#include "core/base/labels.h"
#include "core/data/patterns/pattern_formats.h"
#include "core/io/arrays.h"
#include "core/io/files.h"
#include "core/space/mitchell_grid.h"

namespace voxicon {
namespace {

Error lacks(const QString& name) {
    return Error(
        fill(Tr::tr("it has no valid \"%1\". A file of Mitchell et al. holds meta (dimx, dimy, dimz, colToCoord), "
                    "info (word, cond, epoch) and data"),
             name));
}

const ArrayValue& variable(const std::vector<ArrayValue>& variables, const QString& name, ArrayValue::Kind kind) {
    const auto found = std::ranges::find(variables, name, &ArrayValue::name);
    if (found == variables.end() || found->kind != kind || found->members.empty())
        throw lacks(name);
    return *found;
}

const ArrayValue& field(const ArrayValue& structs, const QString& name, int index = 0) {
    const qsizetype position = structs.fields.indexOf(name);
    if (position < 0)
        throw lacks(structs.name + '.' + name);
    return structs.members.at(index * structs.fields.size() + position);
}

double number(const ArrayValue& structs, const QString& name, int index = 0) {
    const std::vector<double>& values = field(structs, name, index).numbers;
    if (values.size() != 1 || !(std::abs(values[0]) < 1e6))
        throw lacks(structs.name + '.' + name);
    return values[0];
}

QString text(const ArrayValue& structs, const QString& name, int index) {
    const QString value = cleanLabel(field(structs, name, index).texts.value(0));
    if (value.isEmpty())
        throw lacks(structs.name + '.' + name);
    return value;
}

/// The cell of each column of the data.
std::vector<int> cellsOf(const ArrayValue& meta, const Grid& grid) {
    for (int axis = 0; axis < 3; ++axis)
        if (number(meta, QString("dim") + QChar('x' + axis)) != grid.shape()[axis])
            throw Error(Tr::tr("its grid is not Mitchell's 51 × 61 × 23, so its place in MNI space is unknown"));
    if (field(meta, "colToCoord").numbers.empty())
        throw lacks("meta.colToCoord");
    const Matrix coordinates = toMatrix(field(meta, "colToCoord"));
    std::vector<int> cells;
    for (int voxel = 0; voxel < coordinates.rows(); ++voxel) {
        const std::span<const double> at = coordinates.row(voxel);
        cells.push_back(at.size() == 3 ? grid.cellAt({at[0] - 1, at[1] - 1, at[2] - 1}) : Grid::outside);
        if (cells.back() == Grid::outside)
            throw lacks("meta.colToCoord");
    }
    return cells;
}

Trials trialsOf(const ArrayValue& info, const QString& file) {
    Trials trials{.file = file, .labels = {}};
    for (int trial = 0; trial < count(info.members) / count(info.fields); ++trial) {
        trials.labels << text(info, "word", trial);
        trials.categories << text(info, "cond", trial);
        trials.runs.push_back(static_cast<int>(number(info, "epoch", trial)));
    }
    return trials;
}

} // namespace

Patterns loadMitchellPatterns(const Participant& participant) {
    const QString file = pathFor(participant.mitchell, participant);
    if (!hasEnding(file, {".mat"}))
        throw fileError(file, Tr::tr("this is not a MATLAB file, or it is damaged"));
    const std::vector<ArrayValue> variables = readArrays(file);
    const Grid grid = mitchellGrid();
    std::vector<int> cells;
    Patterns patterns;
    const std::vector<ArrayValue>* data = nullptr;
    inFile(file, [&] {
        cells = cellsOf(variable(variables, "meta", ArrayValue::Kind::structs), grid);
        patterns.trials = trialsOf(variable(variables, "info", ArrayValue::Kind::structs), file);
        data = &variable(variables, "data", ArrayValue::Kind::cells).members;
        if (count(*data) != count(patterns.trials.labels) ||
            std::ranges::any_of(*data, [&](const ArrayValue& trial) { return trial.numbers.size() != cells.size(); }))
            throw Error(fill(Tr::tr("its data is not %1 trials of %2 voxels, as info and meta say"),
                             patterns.trials.labels.size(), cells.size()));
    });
    auto trial = data->begin();
    readMaskedTrials(patterns, participant, grid, {file}, [&](std::span<double> values) {
        for (int voxel = 0; voxel < count(cells); ++voxel)
            values[cells[voxel]] = trial->numbers[voxel];
        ++trial;
    });
    return patterns;
}

} // namespace voxicon
