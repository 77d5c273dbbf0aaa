#include "core/features/word_models.h"

#include "core/base/labels.h"
#include "core/base/linear_algebra.h"
#include "core/features/tokens.h"
#include "core/io/number.h"

namespace voxicon {
namespace {

constexpr int mostLevels = 2000;

ModelData baselineOf(const ModelQuery& query) {
    ModelData data{.features = Matrix(count(query.stimuli), 1, 1)};
    const Baseline kind = query.model.baseline;
    data.featureNames = {kind == Baseline::length ? "letters" : kind == Baseline::position ? "position" : "rate"};
    for (int row = 0; const Story& story : query.stories) {
        for (int place = 1; const Transcript::Word& word : story.transcript->words) {
            if (kind != Baseline::rate)
                data.features(row, 0) = kind == Baseline::length ? lettersIn(word.text) : place++;
            ++row;
        }
    }
    return data;
}

ModelData columnOf(const ModelQuery& query) {
    std::vector<double> numbers;
    int numeric = 0;
    const auto forEachTable = [&](const auto& use) {
        for (const Story& story : query.stories) {
            const int column = story.transcript->column(query.model.column);
            std::vector<int> rows;
            for (const Transcript::Word& word : story.transcript->words)
                rows.push_back(word.row);
            use(story.transcript->table.value(), rows, column);
        }
    };
    QStringList texts = wordTexts(query.stories, query.model.column);
    for (QString& text : texts)
        text = std::isnan(parseNumber(text.toStdString()).value_or(0)) ? QString() : text.toCaseFolded();
    forEachTable([&](const Table& table, std::span<const int> rows, int column) {
        numeric +=
            static_cast<int>(std::ranges::count_if(rows, [&](int row) { return table.holdsNumber(row, column); }));
    });
    const auto blank = static_cast<int>(texts.count(QString()));
    if (2 * (numeric - blank) > count(texts) - blank) {
        forEachTable([&](const Table& table, std::span<const int> rows, int column) {
            numbers.append_range(table.numbers(rows, std::array{column}).values());
        });
        ModelData data{.features = Matrix(count(numbers), 1), .featureNames = {query.model.column}};
        std::ranges::copy(numbers, data.features.values().begin());
        return data;
    }
    QStringList levels = texts;
    levels.removeAll("");
    levels.removeDuplicates();
    if (count(levels) > mostLevels)
        throw Error(
            fill(Tr::tr("the column has %1 different values, beyond the limit of %2"), levels.size(), mostLevels));
    ModelData data{.features = Matrix(count(texts), std::max(1, count(levels))), .featureNames = levels};
    const LabelIndex index(levels);
    for (int row = 0; row < count(texts); ++row)
        data.features(row, std::max(0, index.find(texts[row]))) = texts[row].isEmpty() ? notAvailable : 1;
    return data;
}

void standardise(Matrix& features, std::span<const int> rows) {
    Matrix byFeature = cellsAt(features, rows, indices(features.columns())).transposed();
    for (int feature = 0; feature < byFeature.rows(); ++feature)
        zscore(byFeature.row(feature));
    for (int at = 0; at < count(rows); ++at)
        for (int feature = 0; feature < byFeature.rows(); ++feature)
            features(rows[at], feature) = byFeature(feature, at);
}

} // namespace

QStringList wordTexts(std::span<const Story> stories, const QString& column) {
    QStringList texts;
    for (const Story& story : stories) {
        const Transcript& transcript = *story.transcript;
        const int place = column.isEmpty() ? 0 : transcript.column(column);
        for (const Transcript::Word& word : transcript.words)
            texts << (column.isEmpty() ? word.text : transcript.table.value().text(word.row, place));
    }
    return texts;
}

Matrix rowsOfWords(const ModelQuery& query, const LabelledRows& rows) {
    const QStringList texts = wordTexts(query.stories);
    const auto isAlike = [](const QString& one, const QString& other) {
        return stripped(one).compare(stripped(other), Qt::CaseInsensitive) == 0;
    };
    const auto [word, label] = std::ranges::mismatch(texts, rows.labels, isAlike);
    if (word == texts.end() && label == rows.labels.end())
        return rows.values;
    if (QStringList distinct = rows.labels; distinct.removeDuplicates() > 0)
        throw Error(fill(
            Tr::tr(
                "it lists some words twice, so it needs a row for each word of the stories. But its row %1 is \"%2\", "
                "where they have \"%3\""),
            label - rows.labels.begin() + 1, rows.labels.value(label - rows.labels.begin()),
            texts.value(word - texts.begin())));
    const LabelIndex index(rows.labels);
    Matrix values(count(texts), rows.values.columns(), notAvailable);
    for (int at = 0; at < count(texts); ++at) {
        const int whole = index.find(texts[at]);
        if (const int row = whole == LabelIndex::absent ? index.find(stripped(texts[at])) : whole;
            row != LabelIndex::absent)
            std::ranges::copy(rows.values.row(row), values.row(at).begin());
    }
    return values;
}

ModelData buildWordModel(const ModelQuery& query) {
    const Model& model = query.model;
    if (model.dissimilarity || model.similarity)
        throw Error(Tr::tr("encoding needs features, and the model is only a matrix"));
    ModelData data = model.baseline != Baseline::none ? baselineOf(query)
                     : !model.column.isEmpty()        ? columnOf(query)
                                                      : kindOf(model).build(query);
    const QStringList texts = wordTexts(query.stories);
    std::vector<int> covered;
    QStringList lacking;
    for (int word = 0; word < count(texts); ++word) {
        const std::span<double> row = data.features.row(word);
        if (std::ranges::all_of(row, [](double value) { return std::isfinite(value); })) {
            covered.push_back(word);
        } else {
            lacking << (stripped(texts[word]).isEmpty() ? texts[word] : stripped(texts[word]));
            std::ranges::fill(row, 0);
        }
    }
    lacking.removeDuplicates();
    if (covered.empty())
        throw Error(fill(Tr::tr("it has none of the words of the stories, such as %1"), quotedList(lacking)));
    if (!lacking.empty())
        data.notes << fill(Tr::tr("it has %1 of the %2 words. The others count as zeros: %3"), covered.size(),
                           texts.size(), quotedList(lacking));
    if (isArrayPath(model.features.file) && !model.labels && query.stories.size() > 1) {
        QStringList names;
        for (const Story& story : query.stories)
            names << story.name;
        data.notes << fill(Tr::tr("its rows are taken to follow the stories in this order: %1"), names.join(", "));
    }
    data.scale = model.scale.value_or(model.transformer ? Scale::zscore : Scale::none);
    if (data.scale == Scale::zscore)
        standardise(data.features, covered);
    return data;
}

} // namespace voxicon
