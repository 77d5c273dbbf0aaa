// Models that are read from a table: features, dissimilarities, or a column of the stimuli.

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/features/model.h"
#include "core/io/arrays.h"
#include "core/io/dissimilarity_table.h"
#include "core/io/number.h"

#include "core/features/word_models.h"
#include "core/io/bare_matrix.h"
#include "core/io/other_layouts.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace voxicon {
namespace {

/// One feature for each distinct value, in whatever letter case.
ModelData oneHot(const Table& table, const std::vector<int>& rows, int column) {
    QStringList levels;
    for (const int row : rows) {
        if (std::isnan(parseNumber(table.text(row, column).toStdString()).value_or(0)))
            throw table.errorAt(row, column, Tr::tr("the value is missing. Fill it in"));
        if (!levels.contains(table.text(row, column), Qt::CaseInsensitive))
            levels << table.text(row, column);
    }
    if (count(levels) == count(rows) && count(rows) > 1)
        throw table.errorAt(rows[0], column,
                            Tr::tr("this is text, and no two stimuli have the same, so the model would be constant. "
                                   "Write numbers without units"));
    ModelData data{.features = Matrix(count(rows), count(levels)), .featureNames = levels};
    for (int i = 0; i < count(rows); ++i)
        data.features(i, static_cast<int>(levels.indexOf(table.text(rows[i], column), 0, Qt::CaseInsensitive))) = 1;
    return data;
}

/// Among measurements, a column such as category_id only numbers the categories.
void dropCodes(const Table& table, std::vector<int>& columns, QStringList& notes) {
    static const QRegularExpression name(R"(^(category|class|condition|label)[_ .]?(id|code|no|nr|num|number|index)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression whole(R"(^\d+(\.0)?$)");
    const auto isWhole = [&](int column) { return table.texts(column).filter(whole).size() == table.rows(); };
    const auto isCode = [&](int column) {
        if (!table.header()[column].contains(name) || !isWhole(column))
            return false;
        QStringList levels = table.texts(column);
        levels.removeDuplicates();
        return levels.size() > 2; // two make a feature
    };
    if (std::ranges::none_of(columns, isCode) || 2 * std::ranges::count_if(columns, isWhole) > count(columns))
        return;
    for (const int column : columns | std::views::filter(isCode))
        notes << fill(
            Tr::tr("the column \"%1\" seems to number categories, and is left out. To use it as a feature, rename it"),
            table.header()[column]);
    std::erase_if(columns, isCode);
}

Matrix finiteRows(const ModelQuery& query, const LabelledRows& array, const QString& file) {
    const std::vector<int> rows = inFile(query.model.labels ? query.model.labels.file : file,
                                         [&] { return LabelIndex(array.labels).findEach(query.stimuli); });
    for (int at = 0; at < count(rows); ++at)
        if (!std::ranges::all_of(array.values.row(rows[at]), [](double value) { return std::isfinite(value); }))
            throw fileError(file,
                            fill(Tr::tr("a feature of \"%1\" is missing or infinite. Fill it in"), query.stimuli[at]));
    return cellsAt(array.values, rows, indices(array.values.columns()));
}

ModelData rowsOfStimuli(const ModelQuery& query, const LabelledRows& array) {
    const Model& model = query.model;
    const QString& file = (model.transformer ? model.transformer : model.features).file;
    ModelData data;
    if (!query.isOfWords())
        data.features = finiteRows(query, array, file);
    else
        data.features =
            model.labels ? inFile(model.labels.file, [&] { return rowsOfWords(query, array); }) : array.values;
    for (int feature = 1; feature <= data.features.columns(); ++feature)
        data.featureNames << toText(feature);
    return data;
}

} // namespace

ModelData readFeatureModel(const ModelQuery& query) {
    const Model& model = query.model;
    const QStringList labels = readLabelsIfGiven(model.labels.file);
    const Table table = labelledIfBare(inUsualLayout(Table::readWith(model.features.file, model.labelColumn, {},
                                                                     query.isOfWords() ? "word" : "stimulus"),
                                                     labels.empty() ? query.stimuli : labels),
                                       labels);
    ModelData data;
    std::vector<int> columns = table.valueColumns();
    dropCodes(table, columns, data.notes);
    if (columns.empty())
        throw fileError(
            table.path(),
            Tr::tr("there are labels but no features. Separate the columns with tabs, commas, semicolons or spaces"));
    if (query.isOfWords()) {
        const LabelledRows rows{table.labels(), table.numbers(indices(table.rows()), columns)};
        data.features = inFile(table.path(), [&] { return rowsOfWords(query, rows); });
    } else {
        data.features = table.finiteNumbers(table.rowsOf(query.stimuli), columns);
    }
    for (const int column : columns)
        data.featureNames << (table.header()[column].isEmpty() ? toText(column) : table.header()[column]);
    return data;
}

ModelData readLayerModel(const ModelQuery& query) {
    const Model& model = query.model;
    const auto layer = query.layers->byName.find(model.layer);
    if (layer == query.layers->byName.end())
        throw fileError(
            (model.transformer ? model.transformer : model.features).file,
            fill(Tr::tr("it has the layers 1 to %1, and no layer \"%2\""), query.layers->byName.size(), model.layer));
    return rowsOfStimuli(query, layer->second);
}

ModelData readArrayModel(const ModelQuery& query) {
    const Model& model = query.model;
    return query.layers
               ? readLayerModel(query)
               : rowsOfStimuli(query, readLabelledRows(model.features.file, model.variable, arrayLabels(query)));
}

ModelData readDissimilarityModel(const ModelQuery& query) {
    const Model& model = query.model;
    const Path& file = model.similarity ? model.similarity : model.dissimilarity;
    return {.similarity = similarityFromTable(readSquareTable(file.file, model.variable, model.labels.file),
                                              query.stimuli, model.similarity ? Holds::similarities : model.holds)};
}

ModelData readColumnModel(const ModelQuery& query) {
    const Table& table = *query.stimuliTable;
    const int column = table.column(query.model.column);
    const std::vector<int> rows = table.rowsOf(query.stimuli);
    // A stray word among numbers is a mistake to report, and no reason to take each number as a category.
    const bool numeric =
        2 * std::ranges::count_if(rows, [&](int row) { return table.holdsNumber(row, column); }) > count(rows);
    ModelData data = numeric ? ModelData{.features = table.finiteNumbers(rows, std::array{column}),
                                         .featureNames = {query.model.column}}
                             : oneHot(table, rows, column);
    static const QRegularExpression quantity(R"(^[-+]?[\d.,]*\d ?\D+$)");
    if (!numeric && std::ranges::all_of(rows, [&](int row) { return table.text(row, column).contains(quantity); }))
        data.notes << fill(
            Tr::tr("values such as \"%1\" count as categories. For quantities, write numbers without units"),
            table.text(rows[0], column));
    if (count(rows) > limits::stimuliInMatrix)
        return data;
    data.similarity = Matrix(count(rows), count(rows));
    for (int i = 0; i < count(rows); ++i) {
        for (int j = 0; j < count(rows); ++j) {
            const bool same = std::ranges::equal(data.features.row(i), data.features.row(j));
            const double apart = numeric ? std::abs(data.features(i, 0) - data.features(j, 0)) : 1;
            data.similarity(i, j) = same ? 1 : 1 - apart;
        }
    }
    return data;
}

} // namespace voxicon
